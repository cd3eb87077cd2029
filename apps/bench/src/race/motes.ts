import { Body, type Encounter, type Step } from "@cosmic/core";
import type { Circle } from "./workload.ts";

/** Callbacks since it was last reset. */
export const tally = { hits: 0 };

/** Four ordinary classes, each with its own fields and its own work in all five phases. */
export abstract class Mote extends Body {
  /** Contacts in the latest step. */
  hits = 0;

  launch({ x, y, vx, vy }: Omit<Circle, "r">, radius: number): this {
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
    this.radius = radius;
    return this;
  }

  hit(): void {
    this.hits++;
    tally.hits++;
  }
}

export class Spark extends Mote {
  heat = 0;
  age = 0;

  override move(step: Step): void {
    this.heat *= 0.5;
    super.move(step);
  }

  override beginInteractions(): void {
    this.hits = 0;
  }

  override interact(step: Encounter): void {
    step.onContact(this, Mote, () => this.hit());
  }

  override endInteractions(): void {
    this.heat += this.hits;
  }

  override tick(step: Step): void {
    this.age += step.dt;
  }
}

export class Pebble extends Mote {
  moves = 0;
  dents = 0;
  weathering = 0;

  override move(step: Step): void {
    this.moves++;
    super.move(step);
  }

  override beginInteractions(): void {
    this.hits = 0;
  }

  override interact(step: Encounter): void {
    step.onContact(this, Mote, () => this.hit());
  }

  override endInteractions(): void {
    if (this.hits > 0) this.dents++;
  }

  override tick(step: Step): void {
    this.weathering += this.dents * step.dt;
  }
}

export class Firefly extends Mote {
  lit = false;
  charge = 0;

  override move(step: Step): void {
    this.lit = this.charge > 1;
    super.move(step);
  }

  override beginInteractions(): void {
    this.hits = 0;
  }

  override interact(step: Encounter): void {
    step.onContact(this, Mote, () => this.hit());
  }

  override endInteractions(): void {
    if (this.hits > 0) this.charge = 0;
  }

  override tick(step: Step): void {
    this.charge += step.dt;
  }
}

export class Seed extends Mote {
  lastX = 0;
  company = 0;
  lonely = true;
  growth = 0;

  override move(step: Step): void {
    this.lastX = this.x;
    super.move(step);
  }

  override beginInteractions(): void {
    this.hits = 0;
  }

  override interact(step: Encounter): void {
    step.onContact(this, Mote, (other) => {
      this.hit();
      this.company = other.id;
    });
  }

  override endInteractions(): void {
    this.lonely = this.hits === 0;
  }

  override tick(step: Step): void {
    if (this.lonely) this.growth += step.dt;
  }
}

export const MOTES = [Spark, Pebble, Firefly, Seed] as const;
