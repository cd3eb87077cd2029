import { Flyer, type Step, Timer } from "@cosmic/core";

/** Keeps creatures and falling rock off Pip when she comes back to a beacon. */
export class Halo extends Flyer {
  /** It runs only once she has set off, so there is time to look round. */
  fading = new Timer(1.2, { running: false });

  fade(): void {
    if (!this.fading.running) this.fading.restart();
  }

  override tick(step: Step): void {
    if (this.fading.rings(step.dt)) step.remove(this);
  }
}
