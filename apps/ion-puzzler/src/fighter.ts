import {
  Burst,
  cosDeg,
  type Drawing,
  type Point,
  type Step,
  shove,
  Timer,
  Vector,
  type View,
  vector,
  type Walls,
  within,
} from "@cosmic/core";
import { controls } from "./controls.ts";
import { PLAY, UNIT } from "./field.ts";
import { fighterLook } from "./look/fighter.ts";
import { LoosePiece } from "./pieces/loose-piece.ts";
import { award } from "./scoring/scoreboard.ts";
import { fighterSpeed } from "./setup.ts";
import { pushing, Solid, sideways, TOUCHING, UP } from "./solid.ts";
import { sounds } from "./sounds.ts";

/** The cap is the upper eighth of the fighter, and the keel its bottom quarter. */
const CAP = cosDeg(22.5);
const KEEL = cosDeg(45);

/** The player's Space Fighter. */
export class Fighter extends Solid {
  override radius: number = 0.75 * UNIT;
  /** Where the player is steering, for the thrusters' flames. */
  steering: Vector = new Vector();
  /** Runs while two pieces lie on it. */
  strain: Timer = new Timer(0.5, { running: false });
  isCrushed = false;

  override get walls(): Walls {
    return PLAY;
  }

  bears(normal: Vector): boolean {
    return -normal.y >= CAP;
  }

  wayToPush(normal: Vector): Point {
    if (this.bears(normal)) return UP;
    return normal.y >= KEEL ? normal : sideways(normal);
  }

  override wayToBackOff(normal: Vector): Point | undefined {
    return this.bears(normal) ? undefined : sideways(normal.times(-1));
  }

  override move(step: Step): void {
    const { across, down } = step.input(controls).held;
    const stick = vector(across, down);
    this.steering = stick.length > 1 ? stick.withLength(1) : stick;
    const { x, y } = this.steering.times(fighterSpeed(step) * step.dt);
    // One axis at a time, so that it glides along whatever stops the other.
    shove(step, this, { x, y: 0 }, pushing);
    shove(step, this, { x: 0, y }, pushing);
  }

  override interact(step: Step): void {
    for (const piece of piecesOn(this, step)) {
      const onCap = this.bears(piece.position.minus(this).withLength(1));
      if (onCap && piece.isDebris) this.destroy(piece, step);
    }
  }

  override endInteractions(step: Step): void {
    if (this.load(step) < 2) this.strain.stop();
    else if (this.strain.running) this.isCrushed = this.strain.rings(step.dt);
    else this.strain.restart();
    if (this.strain.running) step.play(sounds.alarm);
  }

  override draw(view: View): Drawing {
    return fighterLook(this, view);
  }

  /** Counts no further than a piece on a piece, since two are already too many. */
  private load(step: Step): number {
    const lying = piecesOn(this, step);
    return lying.length + lying.flatMap((piece) => piecesOn(piece, step)).length;
  }

  private destroy(debris: LoosePiece, step: Step): void {
    step.remove(debris);
    award(step, "debris", debris);
    step.play(sounds.crunch, debris);
    step.add(new Burst(debris), { color: "#808080", count: 18, size: 9, reach: 120, gravity: 500 });
    step.add(new Burst(debris), { color: "#ffb300", count: 26, size: 4, reach: 160, seconds: 0.4 });
  }
}

/** The loose pieces that touch a solid's upper half. */
function piecesOn(solid: Solid, step: Step): LoosePiece[] {
  const touching = within(step, LoosePiece, solid, solid.radius + TOUCHING);
  return touching.filter((piece) => piece.y < solid.y - 1);
}
