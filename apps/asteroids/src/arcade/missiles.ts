import { Burst, type Drawing, type Step, Timer } from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { shot } from "../art/ship.ts";
import { type Piece, Striker } from "./piece.ts";
import { Scoreboard } from "./scoreboard.ts";

export const MISSILE = { speed: 166, seconds: 3, radius: 2 };

export abstract class Missile extends Striker {
  override radius = MISSILE.radius;
  life = new Timer(MISSILE.seconds);

  get secondsLeft(): number {
    return this.life.left;
  }

  override tick(step: Step): void {
    if (this.life.rings(step.dt)) step.remove(this);
  }

  protected override shatter(step: Step): void {
    step.add(new Burst(this), { count: 6, reach: 26, seconds: 0.25 });
  }
}

export class ShipMissile extends Missile {
  protected override claim(victim: Piece, step: Step): void {
    step.first(Scoreboard)?.award(victim.points, step);
  }

  override draw(): Drawing {
    return shot(this, COLORS.shot, this.secondsLeft);
  }
}

export class SaucerMissile extends Missile {
  override draw(): Drawing {
    return shot(this, COLORS.saucer, this.secondsLeft);
  }
}
