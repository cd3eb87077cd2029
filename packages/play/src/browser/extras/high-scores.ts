import type { World } from "@cosmic/core";
import { hashData } from "@cosmic/state";
import * as v from "valibot";
import type { Host } from "../host.ts";
import { readRecord } from "../memory/read-record.ts";
import { element } from "../page/dom.ts";
import { showPage } from "../screens/pages.ts";

const PLACES = 10;

interface HighScore {
  readonly score: number;
  /** When it was set, in milliseconds since 1970. */
  readonly date: number;
}

/** The best scores, in a table for each setup: an easy game does not compete with a hard one. */
export class HighScores {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Enters a finished game if it counts, and gives a line that says how it stands. */
  settle(world: World, counts: boolean): string {
    const scores = Array.from({ length: world.players }, (_, player) => world.score(player));
    const before = this.#read(world);
    const date = Date.now();
    const entries = scores.filter((score) => counts && score > 0 && score < Infinity);
    const table = [...before, ...entries.map((score) => ({ score, date }))]
      .sort((one, other) => other.score - one.score)
      .slice(0, PLACES);
    if (entries.length > 0) this.#host.memory.write(nameFor(world), table);
    const [best] = table;
    const standing = best === before[0] ? best && `Best ${best.score}` : "New high score";
    return [`Score ${scores.join(" : ")}`, standing].filter(Boolean).join(" · ");
  }

  show(world: World, back: () => void): void {
    const rows = this.#read(world).map(({ score, date }) => [
      element("span", "", new Date(date).toLocaleDateString()),
      element("b", "", String(score)),
    ]);
    const none = element("p", "note", "None yet with these choices.");
    showPage(this.#host, "High scores", back, rows[0] ? element("div", "table", rows) : none);
  }

  /** Read each time, since another tab may have added to it. */
  #read(world: World): HighScore[] {
    const number = v.custom<number>(Number.isFinite);
    const table = v.array(v.object({ score: number, date: number }));
    return readRecord(this.#host.memory, nameFor(world), table) ?? [];
  }
}

function nameFor(world: World): string {
  return `scores:${hashData(JSON.stringify(world.setup))}`;
}
