import type { LogLine } from "../../log.ts";
import type { Notice } from "../../session/notices.ts";
import type { Session } from "../../session/session.ts";
import { element, labeled, setText } from "../dom.ts";
import type { Page } from "../page/page.ts";
import type { Words } from "../words.ts";

/** What is said during play: passing notices, the status line, and the log beside the picture. */
export class Messages {
  readonly #page: Page;
  readonly #session: Session;
  readonly #status = element("p", "status");
  readonly #notices: Paragraphs<Notice>;
  readonly #log: Paragraphs<LogLine>;

  constructor(page: Page, session: Session, words: Words) {
    this.#page = page;
    this.#session = session;
    const hasLog = session.game.menu?.log;
    this.#notices = new Paragraphs(labeled(element("div", "notices"), "status"), (notices) =>
      notices.filter(({ kind }) => kind !== "message" || !hasLog),
    );
    this.#log = new Paragraphs(labeled(element("div", "log"), "log", words.messages), (lines) =>
      lines.toReversed(),
    );
    // So that keys can scroll it too.
    this.#log.parent.tabIndex = 0;
    page.stage.append(this.#notices.parent, this.#status);
  }

  update(): void {
    const { notices, pointOfView, match, game } = this.#session;
    const lines = game.menu?.log ? pointOfView.log : undefined;
    setText(this.#status, match?.world.ending ? "" : (match?.status ?? ""));
    this.#notices.show(notices.list);
    if (lines) this.#log.show(lines);
    if (!lines) this.#log.parent.remove();
    else if (!this.#log.parent.parentNode) this.#page.side.append(this.#log.parent);
  }
}

/** A paragraph for each of a list's lines. Only new ones are added, so only they are read aloud. */
class Paragraphs<Line extends Notice | LogLine> {
  readonly #elements = new Map<Line, HTMLElement>();
  #shown: readonly Line[] | undefined;

  constructor(
    readonly parent: HTMLElement,
    readonly arrange: (lines: readonly Line[]) => readonly Line[],
  ) {}

  show(lines: readonly Line[]): void {
    if (lines === this.#shown) return;
    this.#shown = lines;
    const wanted = new Set(this.arrange(lines));
    for (const [line, paragraph] of this.#elements) {
      if (!wanted.has(line) && this.#elements.delete(line)) paragraph.remove();
    }
    let next = this.parent.firstChild;
    for (const line of wanted) {
      const paragraph = this.#elements.get(line) ?? paragraphOf(line);
      this.#elements.set(line, paragraph);
      if (paragraph === next) next = next.nextSibling;
      else this.parent.insertBefore(paragraph, next);
    }
  }
}

function paragraphOf(line: Notice | LogLine): HTMLElement {
  if (!("kind" in line)) return element("p", "", line.text);
  if (line.kind === "message" || line.kind === "news") return element("p", "notice", line.text);
  return labeled(element("p", "problem", line.text), "alert");
}
