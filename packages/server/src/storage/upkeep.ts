import { DAY, dayOf } from "../days.ts";
import type { HostLimits } from "../limits.ts";
import { causeOf, type Log } from "../log.ts";
import { Refusal } from "../refusal.ts";
import type { Database } from "./database.ts";
import type { RoomStore } from "./room-store.ts";
import type { ScoreStore } from "./score-store.ts";

const EVERY = 60_000;

export interface UpkeepParts {
  readonly database: Database;
  readonly rooms: RoomStore;
  readonly scores: ScoreStore;
  readonly limits: HostLimits;
  readonly log: Log;
}

/** Applies the limits on storage, once a minute. */
export class Upkeep {
  readonly #parts: UpkeepParts;
  readonly #timer = setInterval(() => this.run(), EVERY).unref();
  #running: Promise<void> = Promise.resolve();
  #isFull = false;

  constructor(parts: UpkeepParts) {
    this.#parts = parts;
  }

  /** @throws {@link Refusal} if nothing new may be stored. */
  checkSpace(): void {
    if (this.#isFull)
      throw new Refusal(507, "full", "The server's storage is full. Try again later.");
  }

  run(): Promise<void> {
    this.#running = this.#running
      .then(() => this.#sweep())
      .catch((error) => this.#parts.log("error", "upkeep failed", { cause: causeOf(error) }));
    return this.#running;
  }

  close(): Promise<void> {
    clearInterval(this.#timer);
    return this.#running;
  }

  async #sweep(): Promise<void> {
    const { database, rooms, scores, limits, log } = this.#parts;
    const daysAgo = (days: number): number => Date.now() - days * DAY;
    const count =
      (await rooms.expire("lobby", daysAgo(limits.keepDays))) +
      (await rooms.expire("finished", daysAgo(limits.keepDays))) +
      (await rooms.expire("playing", daysAgo(limits.unfinishedDays)));
    if (count > 0) log("info", "old rooms deleted", { count });
    await scores.dropDaysBefore(dayOf(limits.keepDays));
    await database.db.deleteFrom("queues").where("asked_at", "<", daysAgo(1)).execute();
    await database.db.deleteFrom("hosts").where("alive_until", "<", daysAgo(1)).execute();

    const { bytes } = await database.db
      .selectNoFrom(database.size.as("bytes"))
      .executeTakeFirstOrThrow();
    const isFull = bytes >= limits.storageBytes;
    if (isFull && !this.#isFull) log("error", "storage is at its limit", { bytes });
    this.#isFull = isFull;
  }
}
