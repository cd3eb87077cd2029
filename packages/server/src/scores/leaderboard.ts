import { dayOf, seedOf } from "../days.ts";
import type { HostLimits } from "../limits.ts";
import type { Log } from "../log.ts";
import { Refusal } from "../refusal.ts";
import type { GameFacts } from "../rules/facts.ts";
import type { VerifiedRun } from "../rules/verify.ts";
import { ALL_TIME, type ScoreRow, type ScoreStore } from "../storage/score-store.ts";
import { GameFault } from "../threads/calls.ts";
import type { GameRunner } from "../threads/game-runner.ts";

/** A daily run that was played offline still counts for this many days. */
const LATE_DAYS = 7;

export interface LeaderboardParts {
  readonly facts: GameFacts;
  readonly store: ScoreStore;
  readonly dailyKey: string;
  /** For calls that take no time. */
  readonly runner: GameRunner;
  /** For playing whole replays, so that no move waits behind one. */
  readonly background: GameRunner;
  readonly limits: HostLimits;
  readonly log: Log;
}

export interface Entry {
  readonly id: string;
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly steps: number;
  readonly date: string;
  readonly isMine: boolean;
  /** Relative to the address of the board. */
  readonly replay: string;
}

export interface Upload {
  readonly replay: string;
  readonly name: string;
  readonly player: string | undefined;
  /** Given if the run must be of that day's seed. */
  readonly day: string | undefined;
}

export interface Receipt {
  readonly id: string;
  readonly score: number;
  /** False if the run had been sent before. */
  readonly isNew: boolean;
  /** `null` if it is not on the board: it is too low, or its player has done better. */
  readonly rank: number | null;
  readonly day: string | null;
  readonly dayRank: number | null;
}

/** Ranks replays by what they really score. */
export class Leaderboard {
  readonly #parts: LeaderboardParts;
  #waiting = 0;

  constructor(parts: LeaderboardParts) {
    this.#parts = parts;
  }

  /** Keeps the boards through an update that adds a field to the setup. */
  async catchUp(): Promise<void> {
    const { runner, store } = this.#parts;
    for (const setup of await store.setups()) {
      const today = await runner.call("boardToday", setup);
      if (today) await store.moveBoard(setup, today);
    }
  }

  daily(daysAgo = 0): { readonly day: string; readonly seed: number } {
    const day = dayOf(daysAgo);
    return { day, seed: seedOf(day, this.#parts.facts.terms.game, this.#parts.dailyKey) };
  }

  async board(
    setup: object,
    day: string | undefined,
    player: string | undefined,
  ): Promise<Entry[]> {
    const { runner, store } = this.#parts;
    const { board } = await runner.call("boardFor", setup);
    const rows = await store.board(board, day ?? ALL_TIME);
    return rows.map((row, at) => entryOf(row, at + 1, player));
  }

  async replay(id: string): Promise<string> {
    const file = await this.#parts.store.replay(id);
    if (file === undefined) throw new Refusal(404, "not-found", "That run is not on any board.");
    return file;
  }

  async submit({ replay, name, player, day: wanted }: Upload): Promise<Receipt> {
    const { facts, store, log } = this.#parts;
    const recent = Array.from({ length: LATE_DAYS + 1 }, (_, daysAgo) => this.daily(daysAgo));
    const open = recent.filter(({ day }) => day === (wanted ?? day));
    const seeds = wanted || facts.isDailyOnly ? open.map(({ seed }) => seed) : undefined;
    const { file, seed, ...run } = await this.#verify(replay, seeds);
    const day = open.find((daily) => daily.seed === seed)?.day;

    const entry = { ...run, name, player: player ?? null, created_at: Date.now() };
    const isNew = await store.add(entry, day ? [ALL_TIME, day] : [ALL_TIME], file);
    if (isNew) log("info", "score verified", { name, score: run.score, id: run.run });
    const rankOn = async (board: string): Promise<number | null> =>
      (await store.board(run.board, board)).findIndex((row) => row.run === run.run) + 1 || null;
    return {
      id: run.run,
      score: run.score,
      isNew,
      rank: await rankOn(ALL_TIME),
      day: day ?? null,
      dayRank: day ? await rankOn(day) : null,
    };
  }

  async #verify(replay: string, seeds: readonly number[] | undefined): Promise<VerifiedRun> {
    const { background, limits, log } = this.#parts;
    if (this.#waiting >= limits.waitingUploads) {
      throw new Refusal(503, "busy", "Too many replays are waiting to be played. Try again soon.");
    }
    this.#waiting++;
    try {
      return await background.call("verify", replay, seeds);
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      log("warn", "the game failed in a replay", { cause: error.message });
      if (!error.isPastLimit) throw new Refusal(422, "fault", "The game failed in this replay.");
      const message = `A replay may take at most ${limits.verifySeconds} s and ${limits.threadBytes} bytes of memory to play.`;
      throw new Refusal(422, "limit", message);
    } finally {
      this.#waiting--;
    }
  }
}

function entryOf(row: ScoreRow, rank: number, player: string | undefined): Entry {
  const { run: id, name, score, steps } = row;
  const date = new Date(row.created_at).toISOString();
  return {
    id,
    rank,
    name,
    score,
    steps,
    date,
    isMine: row.player === player,
    replay: `scores/${id}`,
  };
}
