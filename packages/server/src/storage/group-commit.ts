import { setTimeout as sleep } from "node:timers/promises";
import type { Transaction } from "kysely";
import type { Database } from "./database.ts";
import type { Tables } from "./tables.ts";

/** A group is cut off here, so that one transaction never holds the main thread for long. */
const LARGEST_GROUP = 64;
/** Milliseconds after a commit for the next group to gather, so that a busy host waits less for the disk. */
const GATHER_FOR = 4;

interface Write {
  run(transaction: Transaction<Tables>): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Puts writes that arrive together into one transaction, so that they share one wait for the disk. */
export class GroupCommit {
  readonly #database: Database;
  readonly #waiting: Write[] = [];
  #running = 0;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Resolves once the write is committed. If it rejects, the write may or may not have been. */
  write<Result>(run: (transaction: Transaction<Tables>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ run, resolve, reject });
      if (this.#running < this.#database.writers) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#running++;
    while (this.#waiting.length > 0) {
      await new Promise(setImmediate);
      const group = this.#waiting.splice(0, LARGEST_GROUP);
      if (group.length > 0) await this.#commit(group);
      if (this.#waiting.length < LARGEST_GROUP) await sleep(GATHER_FOR);
    }
    this.#running--;
  }

  async #commit(group: readonly Write[]): Promise<void> {
    const results: unknown[] = [];
    try {
      await this.#database.db.transaction().execute(async (transaction) => {
        for (const { run } of group) results.push(await run(transaction));
      });
      for (const [at, { resolve }] of group.entries()) resolve(results[at]);
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }
}
