const MOST_NOTICES = 4;
const SECONDS = { message: 4, news: 4, refusal: 10, problem: 10 };

/**
 * A line that is shown for a few seconds: a game's message, the host's news, the refusal of what
 * the player last tried, or a problem that lasts whatever they do.
 */
export interface Notice {
  readonly kind: keyof typeof SECONDS;
  readonly text: string;
  secondsLeft: number;
}

/** The notices on show, oldest first. */
export class Notices {
  /** Replaced at each change, so that a host can tell that there was one. */
  list: readonly Notice[] = [];

  add(kind: Notice["kind"], text: string): void {
    const others = this.list.filter((notice) => kind === "message" || notice.text !== text);
    const alike = others.filter((notice) => notice.kind === kind);
    const crowdedOut = alike.at(-MOST_NOTICES);
    const notice = { kind, text, secondsLeft: SECONDS[kind] };
    this.list = [...others.filter((other) => other !== crowdedOut), notice];
  }

  advance(seconds: number): void {
    for (const notice of this.list) notice.secondsLeft -= seconds;
    this.#drop(({ secondsLeft }) => secondsLeft <= 0);
  }

  /** Takes down one kind, or else all but the problems. */
  clear(only?: Notice["kind"]): void {
    this.#drop(({ kind }) => (only ? kind === only : kind !== "problem"));
  }

  #drop(isOver: (notice: Notice) => boolean): void {
    if (this.list.some(isOver)) this.list = this.list.filter((notice) => !isOver(notice));
  }
}
