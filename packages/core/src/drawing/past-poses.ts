import { type Space, shortest, turnBetween } from "@cosmic/math";
import { type Body, teleportsOf } from "../flyers/body.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Stance } from "./projection.ts";

const [ID, X, Y, ANGLE, TELEPORTS, SIZE] = [0, 1, 2, 3, 4, 5];

/** Where the bodies stood one step ago. Hosts keep this, so that headless worlds pay nothing. */
export class PastPoses {
  #poses = new Float64Array(0);
  #end = 0;
  #cursor = 0;
  #simulation: Simulation | undefined;
  #steps = 0;

  note(simulation: Simulation): void {
    const { flyers, kinds } = simulation.table;
    if (this.#poses.length < SIZE * flyers.length) {
      this.#poses = new Float64Array(2 * SIZE * flyers.length);
    }
    const poses = this.#poses;
    let at = 0;
    for (let slot = 0; slot < flyers.length; slot++) {
      if (!kinds[slot]!.isBody) continue;
      const body = flyers[slot] as Body;
      poses[at + ID] = body.id;
      poses[at + X] = body.x;
      poses[at + Y] = body.y;
      poses[at + ANGLE] = body.angle;
      poses[at + TELEPORTS] = teleportsOf(body);
      at += SIZE;
    }
    this.#end = at;
    this.#simulation = simulation;
    this.#steps = simulation.steps;
  }

  /** Gets ready for a pass over the cast, and says whether the poses lead up to this world. */
  rewind(simulation: Simulation): boolean {
    this.#cursor = 0;
    return simulation === this.#simulation && simulation.steps === this.#steps + 1;
  }

  /** Moves a stance back towards the body's last pose. Call it for bodies in order of age. */
  blend(body: Body, blend: number, space: Space, stance: Stance): void {
    const poses = this.#poses;
    while (this.#cursor < this.#end && poses[this.#cursor + ID]! < body.id) this.#cursor += SIZE;
    const at = this.#cursor;
    if (at === this.#end || poses[at + ID] !== body.id) return;
    if (poses[at + TELEPORTS] !== teleportsOf(body)) return;
    const dx = stance.x - poses[at + X]!;
    const dy = stance.y - poses[at + Y]!;
    stance.x -= (space.wraps ? shortest(dx, space.width) : dx) * (1 - blend);
    stance.y -= (space.wraps ? shortest(dy, space.height) : dy) * (1 - blend);
    stance.angle -= turnBetween(poses[at + ANGLE]!, stance.angle) * (1 - blend);
  }
}
