import { type Space, shortest, turnBetween } from "@cosmic/math";
import { type Body, teleportsOf } from "../flyers/body.ts";
import { HAS_SECRETS } from "../flyers/kinds.ts";
import type { Simulation } from "../world/simulation.ts";
import { coverOf } from "../world/veil.ts";
import type { Transform } from "./transform.ts";

const [ID, X, Y, ANGLE, TELEPORTS, SIZE] = [0, 1, 2, 3, 4, 5];

/** Where the bodies stood one step ago. Hosts keep this, so that headless worlds pay nothing. */
export class PastPoses {
  #poses = new Float64Array(0);
  #end = 0;
  #cursor = 0;
  #simulation: Simulation | undefined;
  #steps = 0;

  note(simulation: Simulation): void {
    const { flyers, kinds, flags } = simulation.table;
    if (this.#poses.length < SIZE * flyers.length) {
      this.#poses = new Float64Array(2 * SIZE * flyers.length);
    }
    const poses = this.#poses;
    let at = 0;
    for (let slot = 0; slot < flyers.length; slot++) {
      if (!kinds[slot]!.isBody) continue;
      // A picture must not glide from a place that is a secret.
      if (flags[slot]! & HAS_SECRETS && hidesPlace(slot, simulation)) continue;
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

  /** Gets ready for a pass over the flyers. */
  rewind(): void {
    this.#cursor = 0;
  }

  /** Whether the poses are those of the step before a world's. */
  leadUpTo(simulation: Simulation): boolean {
    const noted = this.#simulation;
    if (simulation.config !== noted?.config || simulation.steps !== this.#steps + 1) return false;
    // A clone may take the step in place of the world that was noted, as in a rollback.
    return simulation === noted || noted.steps === this.#steps;
  }

  /** Moves a transform back towards the body's last pose. Call it for bodies in order of age. */
  blend(body: Body, blend: number, space: Space, transform: Transform): void {
    const poses = this.#poses;
    while (this.#cursor < this.#end && poses[this.#cursor + ID]! < body.id) this.#cursor += SIZE;
    const at = this.#cursor;
    if (at === this.#end || poses[at + ID] !== body.id) return;
    if (poses[at + TELEPORTS] !== teleportsOf(body)) return;
    const dx = transform.x - poses[at + X]!;
    const dy = transform.y - poses[at + Y]!;
    transform.x -= (space.wraps ? shortest(dx, space.width) : dx) * (1 - blend);
    transform.y -= (space.wraps ? shortest(dy, space.height) : dy) * (1 - blend);
    transform.angle -= turnBetween(poses[at + ANGLE]!, transform.angle) * (1 - blend);
  }
}

function hidesPlace(slot: number, simulation: Simulation): boolean {
  const cover = coverOf(slot, -1, simulation) ?? {};
  return ["x", "y", "position", "angle"].some((key) => key in cover);
}
