import type { Drawing, Encounter, Step } from "@cosmic/core";
import { bounce, circle, clamp, FastBody, keepInside, place, polar } from "@cosmic/core";
import { Brick } from "./bricks.ts";
import { controls } from "./controls.ts";
import { Paddle } from "./paddle.ts";
import { CEILING, Scoreboard } from "./scoreboard.ts";
import { knock } from "./sounds.ts";

const UP = 270;
const TOP_SPEED = 850;

export class Ball extends FastBody {
  x = 400;
  y = 538;
  radius = 8;
  speed = 440;
  launched = false;

  launch(degreesFromUp: number): void {
    this.launched = true;
    this.velocity = polar(UP + degreesFromUp, this.speed);
  }

  move(step: Step): void {
    if (!this.launched) {
      this.x = step.first(Paddle)?.x ?? this.x;
      if (step.input(controls).pressed.launch) this.launch(step.random.between(-25, 25));
    }
    super.move(step);
  }

  interact(step: Encounter): void {
    step.onFirstContact(this, Brick, (brick, contact) => {
      bounce(this, contact);
      brick.hit(step);
      this.quicken();
    });
    step.onContact(this, Paddle, (paddle) => this.vy > 0 && this.rebound(step, paddle));
    const walls = { left: 0, top: CEILING, right: step.space.width };
    if (keepInside(this, walls, { restitution: 1 })) step.play(knock, this);
  }

  /** Speeds up, and steepens a flat path, which would take ages to come down. */
  quicken(): void {
    this.speed = Math.min(this.speed + 10, TOP_SPEED);
    if (Math.abs(this.vy) < this.speed / 3) this.vy = ((this.vy < 0 ? -1 : 1) * this.speed) / 3;
    this.velocity = this.velocity.withLength(this.speed);
  }

  /** The further from the paddle's middle it lands, the wider it goes. */
  rebound(step: Step, paddle: Paddle): void {
    this.launch(60 * clamp((this.x - paddle.x) / (paddle.width / 2), -1, 1));
    paddle.recoil();
    step.play(knock, this);
    const scoreboard = step.first(Scoreboard);
    if (scoreboard) scoreboard.streak = 0;
  }

  tick(step: Step): void {
    if (this.y > step.space.height + this.radius) step.remove(this);
  }

  draw(): Drawing {
    const ghost = circle(this.radius, { fill: "#7dd3fc" });
    const tail = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3].map((scale) => {
      const { x, y } = this.velocity.times((scale - 1) / 9);
      return place(ghost, { x, y, scale, alpha: scale / 3 });
    });
    return [tail, circle(this.radius - 1, { fill: "white", stroke: "#7dd3fc", glow: 8 })];
  }
}
