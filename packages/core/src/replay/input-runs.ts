import { type Data, type InputRun, type Replay, StateError } from "@cosmic/state";
import type { Held } from "../input/controls.ts";
import type { World } from "../world/world.ts";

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

export function runOf(steps: number, names: readonly string[], held: readonly Held[]): InputRun {
  const run: InputRun = [steps];
  for (const values of held) for (const name of names) run.push(compact(values[name]));
  return run;
}

function compact(value: Held[string] | undefined): Data {
  if (typeof value === "object") return value && [value.x, value.y];
  return Number(value);
}

function same(one: Data, other: Data | undefined): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  return one[0] === other[0] && one[1] === other[1];
}

/** Each player's input during one of a replay's runs. */
export function expandRun(
  { controls: names, inputs }: Replay,
  index: number,
  world: World,
): Held[] {
  const values = inputs[index]?.slice(1) ?? [];
  const { controls } = world.game;
  try {
    if (values.length !== names.length * world.players) {
      throw new Error(`expected ${names.length * world.players} values, found ${values.length}`);
    }
    return Array.from({ length: world.players }, (_, player) => {
      const entries = names.map((name, at): [string, unknown] => {
        const value = values[player * names.length + at];
        if (Array.isArray(value)) return [name, { x: value[0], y: value[1] }];
        const isFlag = controls[name]?.type === "button" && (value === 0 || value === 1);
        return [name, isFlag ? value === 1 : value];
      });
      return world.simulation.premise.rulebook.inputs.read(Object.fromEntries(entries));
    });
  } catch (cause) {
    throw new StateError(`inputs[${index}]: ${(cause as Error).message}`, { cause });
  }
}
