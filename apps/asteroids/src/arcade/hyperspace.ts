import { Burst, type Step, Timer } from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { sounds } from "../sounds.ts";
import type { Piece } from "./piece.ts";
import { Rock } from "./rock.ts";

const FASTEST_EXIT = 83;

/** A ship's way out of trouble, and sometimes into it. */
export class Hyperspace {
  recharge = new Timer(5, { running: false });

  /** From 0, just used, to 1, ready. */
  get charge(): number {
    return this.recharge.progress;
  }

  tick(dt: number): void {
    this.recharge.rings(dt);
  }

  engage(ship: Piece, step: Step): void {
    if (this.recharge.running) return;
    this.recharge.restart();
    if (this.#fails(step)) ship.destroy(step);
    else this.#jump(ship, step);
  }

  /** The emptier the field, the less excuse for a jump and the greater its risk. */
  #fails(step: Step): boolean {
    return step.random.integer(0, 62) > 44 + step.every(Rock).length;
  }

  #jump(ship: Piece, step: Step): void {
    const { random, space } = step;
    step.add(new Burst(ship), { color: COLORS.ship, count: 20, seconds: 0.4 });
    ship.teleport({ x: random.between(0, space.width), y: random.between(0, space.height) });
    ship.angle = random.angle();
    ship.vx = random.between(-FASTEST_EXIT, FASTEST_EXIT);
    ship.vy = random.between(-FASTEST_EXIT, FASTEST_EXIT);
    step.play(sounds.jump, ship);
  }
}
