import { Camera, tremorOf } from "../effects/camera.ts";
import { ROUNDING } from "../time/timer.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Pose } from "./corrections.ts";
import { LATEST, Sightings } from "./sightings.ts";

interface Shake {
  readonly camera: number;
  readonly size: number;
  readonly seconds: number;
  readonly beganAt: number;
}

/** Plays the camera shakes that a rollback finds to be over, or mostly so. */
export class LateShakes {
  readonly #sightings = new Sightings<number>();
  #fresh: Shake[] = [];
  /** By the camera's id. */
  readonly #playing = new Map<number, Shake>();
  #steps = 0;
  #dt = 0;

  witness(simulation: Simulation): void {
    const { steps, dt } = simulation;
    for (const { id, shakeSoFar } of simulation.every(Camera)) {
      const { size, seconds, left } = shakeSoFar;
      const hasBegun = left > 0 && seconds - left <= dt + ROUNDING;
      if (hasBegun && this.#sightings.note(id, steps, 1) > 0) {
        this.#fresh.push({ camera: id, size, seconds, beganAt: steps });
      }
    }
  }

  show({ steps, dt }: Simulation): void {
    [this.#steps, this.#dt] = [steps, dt];
    for (const shake of this.#fresh.splice(0)) {
      const late = (steps - shake.beganAt) * dt;
      const isMissed = late > shake.seconds / 2 && late < LATEST;
      if (isMissed) this.#playing.set(shake.camera, { ...shake, beganAt: steps });
    }
  }

  shift(camera: number, blend: number, eye: Pose): void {
    const shake = this.#playing.get(camera);
    if (!shake) return;
    const left = shake.seconds - (this.#steps - shake.beganAt + blend) * this.#dt;
    const { x, y } = tremorOf(shake.size * Math.max(left / shake.seconds, 0), left);
    eye.x += x;
    eye.y += y;
  }
}
