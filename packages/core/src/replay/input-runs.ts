import type { Data } from "@cosmic/state";
import type { InputRun } from "@cosmic/state/internal";
import type { Held } from "../input/controls.ts";
import { pressedAgain } from "../input/press-again.ts";

/** Adds a step's input to a list of runs, lengthening the last if nothing has changed. */
export function appendInput(
  runs: InputRun[],
  names: readonly string[],
  held: readonly Held[],
): void {
  const next = runOf(1, names, held);
  const last = runs.at(-1);
  if (last && next.every((value, at) => at === 0 || same(value, last[at]))) last[0]++;
  else runs.push(next);
}

/** A control that was pressed again has its value wrapped, as in `{ "again": 1 }`. */
export function runOf(steps: number, names: readonly string[], held: readonly Held[]): InputRun {
  const run: InputRun = [steps];
  for (const values of held) {
    const again = pressedAgain(values);
    for (const name of names) {
      const value = compact(values[name]);
      run.push(again.includes(name) ? { again: value } : value);
    }
  }
  return run;
}

function compact(value: Held[string] | undefined): Data {
  if (typeof value === "object") return value && [value.x, value.y];
  return typeof value === "string" ? value : Number(value);
}

/** Whether a value of a run is that of a control that was pressed again. */
export function isAgain(value: Data | undefined): value is { again: Data } {
  return typeof value === "object" && value !== null && "again" in value;
}

function same(one: Data, other: Data | undefined): boolean {
  if (isAgain(one) && isAgain(other)) return same(one.again, other.again);
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  return one[0] === other[0] && one[1] === other[1];
}
