import {
  clamp,
  type Drawing,
  type Point,
  type Step,
  Timer,
  Tween,
  Vector,
  type View,
} from "@cosmic/core";
import { Jump, Mover } from "@cosmic/tiles";
import { COLORS } from "./art/colors.ts";
import { drawPip } from "./art/pip.ts";
import { controls } from "./controls.ts";
import { smashRock } from "./cracked-rock.ts";
import { kickDust, shake, sparkle } from "./effects.ts";
import { Halo } from "./halo.ts";
import { Logbook } from "./logbook.ts";
import { sounds } from "./sounds.ts";

// In pixels and seconds. A full jump clears three tiles up, or four across.
const RUN_SPEED = 112;
const GRIP = { floor: 1300, air: 950 };
const GRAVITY = { rising: 1000, hanging: 550, falling: 1250 };
const HANG_SPEED = 40;
const FALL_SPEED = 290;
const SLAM_SPEED = 420;

/** The astronaut whom the player steers. */
export class Pip extends Mover {
  override width = 10;
  override height = 14;
  jump = new Jump({ height: 53, cut: 0.45 });
  /** Where the run control is pushed, from -1 to 1. */
  steering = 0;
  facing = 1;
  isJumpHeld = false;
  /** A leap holds the jump for her, until she lands. */
  isLeaping = false;
  isSlamming = false;
  /** Where she last stood or bounced. */
  foothold = new Vector();
  /** Where she comes back to after being hurt. */
  checkpoint = new Vector();
  recovery = new Timer(0.7, { running: false });
  /** How many pixels taller, and thinner, than usual she looks. */
  stretch = new Tween(0);

  get isHurt(): boolean {
    return this.recovery.running;
  }

  get feet(): Point {
    return { x: this.x, y: this.y + this.height / 2 };
  }

  spawned(): void {
    this.foothold = this.checkpoint = this.position;
  }

  override move(step: Step): void {
    if (this.isHurt) return;
    const { held, pressed } = step.input(controls);
    this.run(step, held.run);
    if (pressed.down && !this.dropThrough(step)) this.slam(step);
    this.isLeaping = held.leap || (this.isLeaping && !this.onFloor);
    this.isJumpHeld = held.jump || this.isLeaping;
    this.gravity = GRAVITY.rising;
    if (this.jump.update(step, this, this.isJumpHeld)) this.takeOff(step);
    if (held.run !== 0 || this.isJumpHeld) step.first(Halo)?.fade();
    this.fall();
    const { vy, onFloor } = this;
    super.move(step);
    if (this.onCeiling) smashRock(step, this, -1);
    if (this.onFloor && !onFloor) this.land(step, vy);
    if (this.onFloor) this.foothold = this.position;
  }

  override tick(step: Step): void {
    this.stretch.advance(step.dt);
    if (this.recovery.rings(step.dt)) this.comeBack(step);
  }

  override draw(view: View): Drawing {
    return drawPip(this, view.time, !!view.first(Halo));
  }

  /** Springs up by some pixels, off a creature or a glowcap. */
  bounce(off: Point, height: number): void {
    this.vy = -Math.sqrt(2 * GRAVITY.rising * height);
    this.isSlamming = this.onFloor = false;
    this.foothold = new Vector(off.x, off.y);
    this.wobble(4);
  }

  /** Hurts her, unless she has only just come back. Spikes and lava hurt even then. */
  hit(step: Step): void {
    if (!step.first(Halo)) this.hurt(step);
  }

  hurt(step: Step): void {
    if (this.isHurt) return;
    this.recovery.restart();
    for (const halo of step.every(Halo)) step.remove(halo);
    this.velocity = new Vector();
    this.isSlamming = false;
    step.first(Logbook)?.count("tumbles");
    step.play(sounds.ouch);
    sparkle(step, this, COLORS.white, 20);
    shake(step, 4);
  }

  private run({ dt }: Step, steering: number): void {
    this.steering = steering;
    this.facing = Math.sign(steering) || this.facing;
    const grip = dt * (this.onFloor ? GRIP.floor : GRIP.air);
    const speed = steering * (this.isSlamming ? RUN_SPEED / 3 : RUN_SPEED);
    this.vx += clamp(speed - this.vx, -grip, grip);
  }

  /** She hangs at the top of a held jump, which gives time to aim, and then comes down briskly. */
  private fall(): void {
    if (this.isJumpHeld && Math.abs(this.vy) < HANG_SPEED) this.gravity = GRAVITY.hanging;
    else if (this.vy > 0) this.gravity = GRAVITY.falling;
    this.vy = this.isSlamming ? SLAM_SPEED : Math.min(this.vy, FALL_SPEED);
  }

  private takeOff(step: Step): void {
    this.isSlamming = false;
    this.wobble(4);
    kickDust(step, this.feet, -this.vx / 4);
    step.play(sounds.jump);
  }

  private slam(step: Step): void {
    if (this.onFloor || this.isSlamming) return;
    this.isSlamming = true;
    this.vx = 0;
    step.play(sounds.dive);
  }

  private land(step: Step, speed: number): void {
    if (this.isSlamming && smashRock(step, this, 1)) {
      this.onFloor = false;
    } else if (this.isSlamming) {
      this.isSlamming = false;
      this.wobble(-6);
      kickDust(step, this.feet, -80, -40, 40, 80);
      step.play(sounds.slam);
      shake(step, 3);
    } else if (speed > 150) {
      this.wobble(-4);
      kickDust(step, this.feet, -30, 30);
      step.play(sounds.land);
    }
  }

  private comeBack(step: Step): void {
    this.teleport(this.checkpoint);
    this.foothold = this.checkpoint;
    // In version 1 she could come back into a creature, and tumble again.
    if (step.rulesVersion >= 2) step.add(new Halo());
    this.wobble(8);
    sparkle(step, this, COLORS.green, 14);
  }

  private wobble(pixels: number): void {
    this.stretch = new Tween(pixels).to(0, 0.22, "out");
  }
}
