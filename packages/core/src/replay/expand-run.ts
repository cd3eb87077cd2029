import { type Replay, StateError } from "@cosmic/state";
import type { Held } from "../input/controls.ts";
import { AGAIN } from "../input/press-again.ts";
import type { World } from "../world/world.ts";
import { isAgain } from "./input-runs.ts";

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
      const own = values.slice(player * names.length);
      const entries = names.map((name, at): [string, unknown] => {
        const stored = own[at];
        const value = isAgain(stored) ? stored.again : stored;
        if (Array.isArray(value)) return [name, { x: value[0], y: value[1] }];
        const isFlag = controls[name]?.type === "button" && (value === 0 || value === 1);
        return [name, isFlag ? value === 1 : value];
      });
      const again = names.filter((_, at) => isAgain(own[at]));
      if (again.length > 0) entries.push([AGAIN, again]);
      return world.simulation.config.compiled.inputs.read(Object.fromEntries(entries));
    });
  } catch (cause) {
    throw new StateError(`inputs[${index}]: ${(cause as Error).message}`, { cause });
  }
}
