import {
  Body,
  Burst,
  type Drawing,
  type Encounter,
  meanRadius,
  type Point,
  polar,
  rockOutline,
  type Step,
  vector,
} from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { rock } from "../art/rocks.ts";
import { sounds } from "../sounds.ts";
import { Bullet } from "./bullet.ts";

/** The least distance at the start: from the ship, for time to react, and from another boulder. */
const CLEARANCE = { ship: 160, boulder: 80 };

/** The rock of the classic mode: slow, one of a kind, and gone in one hit. */
export class Boulder extends Body {
  corners = [vector(0, 0)];

  /** Adds one of any size and shape, clear of the ship and of the others. */
  static scatter(step: Step, ship: Point, others: readonly Point[]): Boulder {
    const { random, space } = step;
    const shape = { radius: random.between(16, 52), corners: random.integer(8, 13) };
    const corners = rockOutline(random, shape);
    const isTaken = (spot: Point): boolean =>
      space.distance(spot, ship) < CLEARANCE.ship ||
      others.some((other) => space.distance(spot, other) < CLEARANCE.boulder);
    let position = ship;
    while (isTaken(position)) {
      position = vector(random.between(0, space.width), random.between(0, space.height));
    }
    return step.add(new Boulder(), {
      corners,
      position,
      radius: meanRadius(corners),
      angle: random.angle(),
      velocity: polar(random.angle(), random.between(10, 20)),
      spin: random.between(-90, 90),
    });
  }

  override interact(step: Encounter): void {
    step.onContact(this, Bullet, (bullet) => {
      if (!step.consume(bullet)) return;
      step.remove(this);
      step.add(new Burst(this), { color: this.#color, count: 30, reach: 2.2 * this.radius });
      step.play(this.radius > 34 ? sounds.bangMedium : sounds.bangSmall, this);
    });
  }

  override draw(): Drawing {
    return rock(this.corners, this.#color);
  }

  get #color(): string {
    return this.radius > 40 ? COLORS.large : this.radius > 27 ? COLORS.medium : COLORS.small;
  }
}
