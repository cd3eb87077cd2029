import type { Census, Step } from "@cosmic/core";
import type { Line, Reply } from "../dialogue/line.ts";
import type { Cutscene } from "./cutscene.ts";

/** Steps that a {@link Cutscene} takes in order. List it in the game's `resources`. */
export type Script = readonly ScriptStep[];

/** A value, or a function that finds it when it is needed. The function must change nothing. */
export type Varying<Value> = Value | ((census: Census) => Value);

/** One step of a {@link Script}, as `say`, `walk` and the rest make it. */
export interface ScriptStep {
  /** The name of the function that made it. */
  readonly type: string;
  /** What a save knows it by: its words or numbers, or what {@link named} gave it. */
  readonly name: string;
  /** @internal The function that it was given, if any, which a save also knows it by. */
  readonly given?: unknown;
  /** @internal The scripts within it. */
  readonly lists?: readonly Script[];
  /** @internal What it shows in the box, until the player replies. */
  line?(census: Census): Line;
  /** @internal Takes the reply to its line. It may give which of its lists to go into. */
  replied?(step: Step, reply: Reply): number | undefined;
  /** @internal Does one step's share of its work, `seconds` after it began, counting that step. */
  run(step: Step, scene: Cutscene, seconds: number): Progress;
}

/**
 * - `"busy"`: time will finish it, so skipping can hurry it.
 * - `"blocked"`: it waits for the player or the world.
 * - `"done"`: the next step begins at once.
 * - `"acted"`: it is done, but what it did takes effect only when the phase or the step ends.
 * - A list: it goes on in these of its own lists.
 */
export type Progress = "busy" | "blocked" | "done" | "acted" | readonly number[];

export function settle<Value>(value: Varying<Value>, census: Census): Value {
  return typeof value === "function" ? (value as (census: Census) => Value)(census) : value;
}

export function checkSeconds(type: string, seconds: number): void {
  if (Number.isFinite(seconds) && seconds >= 0) return;
  throw new RangeError(`${type}: expected 0 or more seconds, found ${seconds}`);
}
