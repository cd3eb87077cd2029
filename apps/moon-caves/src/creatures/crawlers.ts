import {
  Camera,
  type Drawing,
  type Encounter,
  place,
  type Step,
  Timer,
  type View,
} from "@cosmic/core";
import { Mover, TileMap } from "@cosmic/tiles";
import { type Look, look } from "../art/looks.ts";
import { Logbook } from "../logbook.ts";
import { Pip } from "../pip.ts";
import { isStomped } from "./stomp.ts";

/** A walker sleeps until the camera comes this near, so it is always met in the same way. */
const WAKING_DISTANCE = 256;

/** Paces to and fro, turning at walls and edges. */
abstract class Walker extends Mover {
  override width = 12;
  override height = 9;
  override gravity = 900;
  speed = 26;
  facing = -1;

  override move(step: Step): void {
    if (step.space.offset(this, step.first(Camera)?.position ?? this).length > WAKING_DISTANCE)
      return;
    if (this.onWall || this.isAtEdge(step)) this.facing = -this.facing;
    this.vx = this.facing * this.speed;
    super.move(step);
  }

  protected drawAs(name: Look, { time }: View): Drawing {
    return place(look(name, time, { flipX: this.facing < 0 }), { y: this.height / 2 - 8 });
  }

  private isAtEdge(step: Step): boolean {
    // It feels well down, so that a slope is not taken for an edge.
    const from = { x: this.x + (this.facing * this.width) / 2, y: this.y };
    return this.onFloor && !step.first(TileMap)?.rayCast(step, { from, angle: 90, length: 19 });
  }
}

/** A beetle that can be squashed. */
export class Crawler extends Walker {
  squashed = new Timer(0.5, { running: false });

  override interact(step: Encounter): void {
    step.onContact(this, Pip, (pip) => {
      if (this.squashed.running || !isStomped(step, this, pip)) return;
      this.speed = 0;
      this.squashed.restart();
      step.first(Logbook)?.count("stomps");
    });
  }

  override tick(step: Step): void {
    if (this.squashed.rings(step.dt)) step.remove(this);
  }

  override draw(view: View): Drawing {
    return this.drawAs(this.squashed.running ? "squashed" : "crawler", view);
  }
}

/** A beetle that cannot. */
export class Prickler extends Walker {
  override speed = 34;

  override interact(step: Encounter): void {
    step.onContact(this, Pip, (pip) => pip.hit(step));
  }

  override draw(view: View): Drawing {
    return this.drawAs("prickler", view);
  }
}
