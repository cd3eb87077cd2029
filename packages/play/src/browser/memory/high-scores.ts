import type { World } from "@cosmic/core";
import { hashData } from "@cosmic/state";
import type { Shelf } from "@cosmic/state/browser";
import * as v from "valibot";
import { readJson } from "./read-json.ts";

const PLACES = 10;

export interface HighScore {
  readonly score: number;
  /** When it was set, in milliseconds since 1970. */
  readonly date: number;
}

/** The best scores, in a table for each setup: an easy game does not compete with a hard one. */
export class HighScores {
  constructor(
    readonly shelf: Shelf,
    readonly report: (message: string) => void,
  ) {}

  /** Best first. */
  of(world: World): HighScore[] {
    return this.#tables()[tableOf(world)] ?? [];
  }

  /** Enters each player's score, and says whether one is the best yet. */
  enter(world: World): boolean {
    const before = this.of(world);
    const date = Date.now();
    const scores = Array.from({ length: world.players }, (_, at) => ({
      score: world.score(at),
      date,
    }));
    const table = [...before, ...scores.filter(({ score }) => score > 0 && score < Infinity)]
      .sort((one, other) => other.score - one.score)
      .slice(0, PLACES);
    this.shelf.write("scores", JSON.stringify({ ...this.#tables(), [tableOf(world)]: table }));
    return table[0] !== before[0];
  }

  /** Read each time, since another tab may have added to them. */
  #tables(): Record<string, HighScore[]> {
    const table = v.array(v.object({ score: v.number(), date: v.number() }));
    return readJson(this.shelf, "scores", v.record(v.string(), table), this.report) ?? {};
  }
}

function tableOf(world: World): string {
  return hashData(JSON.stringify(world.setup));
}
