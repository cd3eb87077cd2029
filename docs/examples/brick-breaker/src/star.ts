import type { Drawing, Encounter, Step, View } from "@cosmic/core";
import { Body, Burst, place, polar, polygon } from "@cosmic/core";
import { Ball } from "./ball.ts";
import { Brick } from "./bricks.ts";
import { Paddle } from "./paddle.ts";
import { chirp } from "./sounds.ts";

const corners = Array.from({ length: 10 }, (_, n) => polar(36 * n, n % 2 ? 5 : 11));
const shape = polygon(corners, { fill: "#fff7c2", stroke: "gold", glow: 6 });

/** Rides on a brick until that breaks, and then falls. Catch it for two more balls. */
export class Star extends Body {
  radius = 12;
  /** The id of its brick. */
  brick = 0;

  interact(step: Encounter): void {
    step.onContact(this, Paddle, (paddle) => {
      step.remove(this);
      step.add(new Burst(this), { color: "gold" });
      step.play(chirp, this);
      for (const angle of [-25, 25]) step.add(new Ball(), { x: paddle.x }).launch(angle);
    });
  }

  tick(step: Step): void {
    if (!step.find(Brick, this.brick)) this.vy = 190;
    if (this.y > step.space.height + this.radius) step.remove(this);
  }

  draw(view: View): Drawing {
    return place(shape, { angle: view.time * 120 });
  }
}
