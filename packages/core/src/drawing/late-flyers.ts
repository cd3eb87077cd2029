import { type Drawing, place } from "@cosmic/render";
import { Burst } from "../effects/burst.ts";
import { Body } from "../flyers/body.ts";
import { Flyer } from "../flyers/flyer.ts";
import { Copier } from "../saving/copier.ts";
import type { Simulation } from "../world/simulation.ts";
import { LATEST, MEMORY, Sightings } from "./sightings.ts";
import type { View } from "./view.ts";

/** Each film costs a copy a step, so a rollback that finds a swarm films only part of it. */
const MOST_FILMS = 64;

/** Copies of one flyer, one for each step of its life. */
interface Film {
  readonly id: number;
  readonly bornAt: number;
  readonly frames: Flyer[];
}

/** Shows the flyers whose whole life a rollback has run through, such as a rival's muzzle flash. */
export class LateFlyers {
  readonly #sightings = new Sightings<unknown>();
  /** For each recent step, the id that the next flyer was to be given. */
  readonly #nextIds = new Map<number, number>();
  #filming: Film[] = [];
  #playing: { readonly from: number; readonly frames: readonly Flyer[] }[] = [];
  #shownAt = 0;

  witness(simulation: Simulation): void {
    const { table, steps, dt, config } = simulation;
    for (const [kind, born] of this.#newborn(simulation)) {
      const unknown = this.#sightings.note(kind, steps, born.length);
      for (const { id } of steps <= this.#shownAt ? born.slice(0, unknown) : []) {
        if (this.#filming.length < MOST_FILMS)
          this.#filming.push({ id, bornAt: steps, frames: [] });
      }
    }
    this.#nextIds.set(steps, table.nextId).delete(steps - MEMORY);
    this.#filming = this.#filming.filter(({ bornAt }) => (steps - bornAt) * dt < LATEST);
    for (const { id, frames } of this.#filming) {
      const flyer = table.flyers[table.findSlot(Flyer, id)];
      if (!flyer) continue;
      const { schemas } = config.compiled;
      const schema = schemas.ofClass(table.known.of(flyer).create);
      frames.push(new Copier(schemas).flyer(flyer, schema) as Flyer);
    }
  }

  show({ table, steps }: Simulation): void {
    this.#shownAt = steps;
    this.#playing = this.#playing.filter(({ from, frames }) => steps < from + frames.length);
    for (const { id, frames } of this.#filming.splice(0)) {
      if (table.findSlot(Flyer, id) < 0) this.#playing.push({ from: steps, frames });
    }
  }

  draw(view: View): Drawing {
    return this.#playing.map(({ from, frames }) => {
      const flyer = frames[this.#shownAt - from];
      try {
        const drawing = flyer?.draw?.(view);
        if (!(flyer instanceof Body)) return drawing;
        return place(drawing, { x: flyer.x, y: flyer.y, angle: flyer.angle });
      } catch {
        // It may look for a flyer that has gone since, as it never could in its own time.
        return undefined;
      }
    });
  }

  /** This step's new flyers that are only something to see, by class. Bursts have a way of their own. */
  #newborn({ table, steps }: Simulation): Map<unknown, Flyer[]> {
    const first = this.#nextIds.get(steps - 1) ?? table.nextId;
    const born = new Map<unknown, Flyer[]>();
    for (let slot = table.size - 1; slot >= 0 && table.ids[slot]! >= first; slot--) {
      const flyer = table.flyers[slot]!;
      if (!flyer.draw || flyer.choices || flyer instanceof Burst) continue;
      const alike = born.get(flyer.constructor) ?? [];
      born.set(flyer.constructor, alike);
      alike.push(flyer);
    }
    return born;
  }
}
