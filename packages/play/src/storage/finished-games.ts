import * as v from "valibot";
import { type Records, readerOf } from "./records.ts";

/** Far more games than anyone finishes while an old tab is left open. */
const MOST_REMEMBERED = 500;

const read = readerOf(v.array(v.string()));

/** The ids of the latest games whose results have been recorded. */
export class FinishedGames {
  constructor(readonly records: Records) {}

  has(id: string): boolean {
    return this.#ids().includes(id);
  }

  add(id: string): void {
    this.records.write("finished", [...this.#ids(), id].slice(-MOST_REMEMBERED));
  }

  #ids(): string[] {
    return this.records.read("finished", read) ?? [];
  }
}
