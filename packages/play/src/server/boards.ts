import { type Game, World } from "@cosmic/core";
import * as v from "valibot";
import type { LiveGame } from "../activities/activity.ts";
import { LocalGame } from "../activities/local-game.ts";
import type { Session } from "../session/session.ts";
import { type Records, readerOf } from "../storage/records.ts";
import { type Daily, Refused, type ServerClient } from "./client.ts";
import { type Fate, UnsentScores } from "./unsent-scores.ts";
import type { ServerWords } from "./words.ts";

const RECORD = "leaderboard";

const read = readerOf(
  v.looseObject({
    name: v.optional(v.string()),
    isAlwaysSent: v.optional(v.boolean()),
    daily: v.optional(v.object({ day: v.string(), seed: v.number() })),
  }),
);

type Remembered = ReturnType<typeof read>;

/** A session's side of the leaderboards: the daily seed, and sending finished games. */
export class Boards {
  readonly client: ServerClient;
  readonly words: ServerWords;
  readonly unsent: UnsentScores;
  readonly #session: Session;
  readonly #records: Records;
  /** The last game that was sent, and what its ending says of that. */
  #latest: { readonly match: LiveGame; readonly id: string; line: string } | undefined;

  constructor(session: Session, client: ServerClient, words: ServerWords) {
    this.client = client;
    this.words = words;
    this.#session = session;
    this.#records = session.stores.settings.records;
    this.unsent = new UnsentScores(this.#records, client, (id, fate, { score }) =>
      this.#hear(id, fate, score),
    );
    session.events.on("state", () => {
      if (session.state.type === "title") session.next.dailySeed = undefined;
    });
    session.events.on("end", () => {
      const { match } = session;
      const { name, isAlwaysSent } = this.remembered;
      if (match && name?.trim() && isAlwaysSent && this.canSend(match)) this.send(match);
    });
  }

  get remembered(): Remembered {
    return this.#records.read(RECORD, read) ?? {};
  }

  remember(change: Remembered): void {
    this.#records.write(RECORD, { ...this.remembered, ...change });
  }

  /** The setup whose board the start menu shows: the chosen one if it has a board, or else the first. */
  get setup(): object {
    const { game, next } = this.#session;
    const chosen = next.preview();
    const [first] = game.leaderboard?.setups ?? [];
    return rulesOf(first && !hasBoard(chosen) ? World.start(game, { setup: first }) : chosen);
  }

  /** Offline, today's seed is known if it has been asked for before. */
  async daily(): Promise<Daily> {
    try {
      this.remember({ daily: await this.client.daily() });
    } catch (error) {
      const today = new Date(this.#session.clock.date()).toISOString().slice(0, 10);
      if (this.remembered.daily?.day !== today) throw error;
    }
    return this.remembered.daily as Daily;
  }

  /** Restart then plays the same seed again, until the player goes back to the start menu. */
  start({ seed }: Daily): void {
    const { setup } = this;
    this.#session.next.dailySeed = seed;
    this.#session.start(setup);
  }

  /** Whether a finished game is a person's own, with a score, of a kind that has a board. */
  isEligible(match: LiveGame): boolean {
    if (!(match instanceof LocalGame) || !match.lineup.people.includes(0)) return false;
    const { world, progress } = match;
    const isSeedTaken =
      world.game.leaderboard?.seeds !== "daily" || world.seed === this.remembered.daily?.seed;
    return (
      progress.isRanked &&
      !progress.isFromFile &&
      isSeedTaken &&
      hasBoard(world) &&
      world.score(0) !== 0
    );
  }

  canSend(match: LiveGame): boolean {
    return (
      this.#latest?.match !== match &&
      this.isEligible(match) &&
      !("steps" in match.recorder.replay().start)
    );
  }

  send(match: LiveGame): void {
    const { recorder } = match;
    const id = this.#session.clock.newId();
    this.#latest = { match, id, line: this.words.sendingScore };
    const name = this.remembered.name ?? "";
    void this.unsent.add(id, { name, score: recorder.world.score(0), replay: recorder.save() });
  }

  /** What a game's ending says about the leaderboard. */
  lineFor(match: LiveGame): string | false {
    if (this.#latest?.match === match) return this.#latest.line;
    return this.isEligible(match) && !this.canSend(match) && this.words.continuedRun;
  }

  #hear(id: string, fate: Fate, score: number): void {
    const { words } = this;
    const session = this.#session;
    if (id === this.#latest?.id && this.#latest.match === session.match) {
      this.#latest.line = lineOf(fate, words);
      session.events.emit("change", undefined);
    } else if (fate !== "waiting") {
      session.notices.add(
        "news",
        fate instanceof Refused ? lineOf(fate, words) : words.earlierScoreSent(score),
      );
    }
  }
}

export function hasBoards({ score, leaderboard }: Game): boolean {
  return !!score && leaderboard?.setups?.length !== 0;
}

/** A world's setup without its profile, which does not choose the board. */
export function rulesOf({ game, setup }: World): object {
  return game.profile ? { ...setup, profile: undefined } : setup;
}

function hasBoard(world: World): boolean {
  const { game } = world;
  const text = (each: World): string => JSON.stringify(rulesOf(each));
  const isListed = game.leaderboard?.setups?.some(
    (setup) => text(World.start(game, { setup })) === text(world),
  );
  return hasBoards(game) && (isListed ?? true);
}

function lineOf(fate: Fate, words: ServerWords): string {
  if (fate === "waiting") return words.scoreWaits;
  if (fate instanceof Refused) return words.scoreRefused(fate.message);
  return words.scorePlaced(fate.rank, fate.dayRank);
}
