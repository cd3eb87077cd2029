import { type Drawing, place, polar, type Step, Tween, type View } from "@cosmic/core";
import { beacon, hull, shipColor } from "../art/ship.ts";
import { controls } from "../controls.ts";
import { type Handling, steer } from "../handling.ts";
import { sounds } from "../sounds.ts";
import { explode } from "../wreck.ts";
import { Hyperspace } from "./hyperspace.ts";
import { MISSILE, ShipMissile } from "./missiles.ts";
import { Striker } from "./piece.ts";

export const SHIP_RADIUS = 18.75;
const MOST_MISSILES = 4;
const HANDLING: Handling = {
  turnRate: 120,
  acceleration: 120,
  shotSpeed: MISSILE.speed,
  shotLife: MISSILE.seconds,
};

export class Ship extends Striker {
  override radius = SHIP_RADIUS;
  /** Whose it is, from 0. */
  player = 0;
  thrusting = false;
  hyperspace = new Hyperspace();
  /** How large it is drawn. It drops in from above the field. */
  scale = new Tween(2).to(1, 0.5, "out");

  get handling(): Handling {
    return HANDLING;
  }

  /** Whose controls fly it. Players who take turns share the first seat's. */
  get seat(): number {
    return 0;
  }

  override move(step: Step): void {
    this.thrusting = steer(this, HANDLING, step, this.seat);
    super.move(step);
    const { pressed } = step.input(controls, this.seat);
    if (pressed.fire) this.#fire(step);
    if (pressed.jump) this.hyperspace.engage(this, step);
  }

  #fire(step: Step): void {
    if (this.missilesInFlight(step) >= MOST_MISSILES) return;
    step.add(this.newMissile(), {
      position: step.space.wrap(polar(this.angle, this.radius + MISSILE.radius + 1).plus(this)),
      velocity: polar(this.angle, MISSILE.speed).plus(this.velocity),
    });
    step.play(sounds.fire, this);
  }

  protected missilesInFlight(step: Step): number {
    return step.every(ShipMissile).length;
  }

  protected newMissile(): ShipMissile {
    return new ShipMissile();
  }

  override tick({ dt }: Step): void {
    this.hyperspace.tick(dt);
    this.scale.advance(dt);
  }

  protected override shatter(step: Step): void {
    explode(step, this, shipColor(this.player));
  }

  override draw({ time }: View): Drawing {
    const color = shipColor(this.player);
    return [
      place(hull(color, this.thrusting, time), { scale: this.scale.value }),
      // After a jump the player has to find the ship at once.
      beacon(color, 8 * this.hyperspace.charge),
    ];
  }
}
