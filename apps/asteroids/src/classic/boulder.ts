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

/** Room enough for the ship, the largest boulder, and a few seconds to react. */
const CLEARANCE = 160;

/** The rock of the classic mode: slow, one of a kind, and gone in one hit. */
export class Boulder extends Body {
  corners = [vector(0, 0)];

  /** Adds one of any size and shape, well away from the ship. */
  static scatter(step: Step, ship: Point): void {
    const { random, space } = step;
    const shape = { radius: random.between(16, 52), corners: random.integer(8, 13) };
    const corners = rockOutline(random, shape);
    let position = ship;
    while (space.distance(position, ship) < CLEARANCE) {
      position = vector(random.between(0, space.width), random.between(0, space.height));
    }
    step.add(new Boulder(), {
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
