import type { Drawing } from "@cosmic/render";
import { Burst } from "../effects/burst.ts";
import type { Flyer } from "../flyers/flyer.ts";
import { Copier } from "../saving/copier.ts";
import type { Simulation } from "../world/simulation.ts";
import { LATEST, LEEWAY, MEMORY } from "./sightings.ts";
import type { View } from "./view.ts";

interface Sighting {
  /** A copy, which no world ages. */
  readonly burst: Burst;
  readonly bornAt: number;
  /** If it was learnt of late: the step at which the picture began to show it. */
  shownFrom?: number;
}

/** Shows from their beginning the bursts that a rollback finds to be under way, or already over. */
export class LateBursts {
  #sightings: Sighting[] = [];
  #fresh: Sighting[] = [];
  #world: Simulation | undefined;

  witness(simulation: Simulation): void {
    const { table, steps, dt, config } = simulation;
    const { schemas } = config.compiled;
    // Two bursts of one step are two, however alike, so each sighting is matched once.
    const matched = new Set<Sighting>();
    for (const burst of simulation.every(Burst)) {
      // One that was added before `tick` has already aged by a step.
      if (burst.age > dt) continue;
      let sighting = this.#find(burst, simulation, matched);
      if (!sighting) {
        const schema = schemas.ofClass(table.known.of(burst).create);
        const copy = new Copier(schemas).flyer(burst, schema) as Burst;
        sighting = { burst: copy, bornAt: birthOf(burst, simulation) };
        this.#sightings.push(sighting);
        this.#fresh.push(sighting);
      }
      matched.add(sighting);
    }
    if (this.#sightings[0] && this.#sightings[0].bornAt < steps - MEMORY) this.#forget(simulation);
  }

  show(simulation: Simulation): void {
    this.#world = simulation;
    for (const sighting of this.#fresh.splice(0)) {
      const late = simulation.steps - sighting.bornAt;
      if (late > 1 && late * simulation.dt < LATEST) sighting.shownFrom = simulation.steps;
    }
  }

  /** Whether a flyer is a burst that is being shown from its beginning instead. */
  replaces(flyer: Flyer): boolean {
    return flyer instanceof Burst && !!this.#world && !!this.#find(flyer, this.#world)?.shownFrom;
  }

  draw(view: View): Drawing {
    const steps = this.#world?.steps ?? 0;
    return this.#sightings.map(({ burst, shownFrom }) => {
      if (shownFrom === undefined) return undefined;
      burst.age = (steps - shownFrom + 1) * view.dt;
      return burst.draw(view);
    });
  }

  #find(burst: Burst, world: Simulation, taken?: Set<Sighting>): Sighting | undefined {
    const bornAt = birthOf(burst, world);
    const isSame = (sighting: Sighting): boolean =>
      Math.abs(sighting.bornAt - bornAt) <= LEEWAY &&
      !taken?.has(sighting) &&
      sighting.burst.constructor === burst.constructor &&
      sighting.burst.color === burst.color &&
      world.space.distance(sighting.burst.position, burst.position) <= burst.reach;
    const alike = this.#sightings.filter(isSame);
    return alike.find((sighting) => sighting.bornAt === bornAt) ?? alike[0];
  }

  #forget({ steps, dt }: Simulation): void {
    this.#sightings = this.#sightings.filter(
      ({ burst, bornAt }) => bornAt + burst.seconds / dt > steps - MEMORY / 2,
    );
  }
}

/** The step in which its age was 0. */
function birthOf({ age }: Burst, { steps, dt }: Simulation): number {
  return steps - Math.round(age / dt);
}
