import type { Drawing, Step, View } from "@cosmic/core";
import { config } from "../course/config.ts";
import { drawBullet } from "../look/bullet.ts";
import { Spaceship } from "./spaceship.ts";
import { Traveler } from "./traveler.ts";

/** Makes five moves, and is dropped in the frame after. */
export class Bullet extends Traveler {
  override radius: number = config.radius.bullet;
  /** The id of the spaceship that earns its points. */
  owner = 0;
  moves = 0;

  override move(step: Step): void {
    if (this.moves++ < config.bulletMoves) this.advance(config.speed.bullet, step.space);
    else step.remove(this);
  }

  override draw(view: View): Drawing {
    return drawBullet(this, view.find(Spaceship, this.owner)?.player ?? 0, view);
  }
}
