import { Random } from "@cosmic/math";
import type { Flyer, Kind } from "../flyers/flyer.ts";
import { Level } from "../flyers/level.ts";
import { Copier } from "../saving/copier.ts";
import { cloneSimulation } from "./clone.ts";
import { Simulation } from "./simulation.ts";
import type { Step } from "./step.ts";

/** The class that has a name in the game's `kinds`. */
export function kindNamed(step: Step, name: string): (new () => Flyer) | undefined {
  return (step as Simulation).table.known.named(name)?.create;
}

/** The names of the game's `kinds`. */
export function kindNames(step: Step): string[] {
  return (step as Simulation).table.known.all.map(({ name }) => name);
}

/** A class's name in the game's `kinds`. */
export function nameOfKind(step: Step, kind: Kind): string | undefined {
  return (step as Simulation).table.known.all.find(({ create }) => create === kind)?.name;
}

/**
 * Starts the present level afresh, or else the game, in a scratch world, to learn what today's
 * code would add. It gives `undefined` if that can no longer be done.
 */
export function rehearse<Result>(step: Step, visit: (scratch: Step) => Result): Result | undefined {
  const { config, table } = step as Simulation;
  const { schemas } = config.compiled;
  const level = step.every(Level).at(-1);
  let scratch: Simulation;
  try {
    if (level) {
      scratch = cloneSimulation(step as Simulation);
      const schema = schemas.ofClass(table.known.of(level).create);
      const again = Object.assign(new Copier(schemas).flyer(level, schema) as Level, { id: 0 });
      scratch.forget(level.rememberAs?.() ?? "");
      scratch.arrange(() => scratch.enter(again));
    } else {
      scratch = new Simulation(config, new Random(config.seed));
      scratch.arrange(() => config.game.start(scratch, config.setup));
    }
  } catch {
    return undefined;
  }
  return visit(scratch);
}
