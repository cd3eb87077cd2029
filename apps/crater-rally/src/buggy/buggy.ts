import {
  Burst,
  Camera,
  type Census,
  clamp,
  type Drawing,
  type Point,
  polar,
  type Sound,
  type Step,
  Timer,
  turnBetween,
  type View,
  vector,
} from "@cosmic/core";
import { circleShape, compoundShape, polygonShape } from "@cosmic/physics";
import { buggyArt, HULL, WHEEL_RADIUS } from "../art/buggy.ts";
import { PALETTES } from "../art/palettes.ts";
import { controls } from "../controls.ts";
import { GRAVITY, Ground } from "../ground.ts";
import { sounds } from "../sounds.ts";
import { Axle, BuggyPart, Wheel } from "./parts.ts";

/** Speeds are in pixels a second. */
export const HANDLING = {
  topSpeed: 500,
  reverseSpeed: 220,
  torque: 5_500_000,
  hop: 340,
  boost: 620,
  /** Above the top speed, this share of the excess is lost in a second. */
  drag: 1.5,
  /** How long a full tank lasts, and how long the leader's takes to fill. */
  burnSeconds: 1.6,
  fillSeconds: 16,
  flipSpin: 560,
  flipKick: 200,
};

const AXLES = [vector(-25, 15), vector(25, 15)];
/** The heavy hull and the light dome keep the centre of mass low. */
const SHAPE = compoundShape(
  polygonShape(HULL, { weight: 1.4 }),
  circleShape(13, { x: -3, y: -9, weight: 0.15 }),
);
/** A wheel's degrees a second, for each pixel a second that it rolls. */
const ROLL = 180 / Math.PI / WHEEL_RADIUS;

/** The chassis, which drives its wheels. */
export class Buggy extends BuggyPart {
  override shape = SHAPE;
  override friction = 0.15;
  axleIds: number[] = [];
  wheelIds: number[] = [];
  /** Whether the brakes are on, whatever the driver does: on the grid, and past the flag. */
  isParked = false;
  /** From 0 to 1. */
  fuel = 0.5;
  isBoosting = false;
  airSeconds = 0;
  /** Degrees turned since it left the ground. */
  turned = 0;
  /** Runs after a hop, while the wheels may still be touching. */
  takeOff = new Timer(0.3, { running: false });
  /** Runs after a press of Hop, so that one just before landing counts. */
  hopWish = new Timer(0.15, { running: false });
  /** Runs after a flip has been landed. */
  applause = new Timer(1, { running: false });

  /** Adds a buggy on its wheels. */
  static build(
    step: Step,
    fields: { player: number; position: Point; vx: number; isGhost: boolean },
  ): Buggy {
    const buggy = step.add(new Buggy(), fields);
    for (const offset of AXLES) {
      const wheel = step.add(new Wheel(), {
        ...fields,
        position: step.space.wrap(offset.plus(buggy)),
      });
      buggy.wheelIds.push(wheel.id);
      buggy.axleIds.push(step.add(new Axle()).join(step, buggy, wheel).id);
    }
    return buggy;
  }

  static of(census: Census, player: number): Buggy | undefined {
    return census.every(Buggy).find((buggy) => buggy.player === player);
  }

  wheels(census: Census): Wheel[] {
    return this.wheelIds.map((id) => census.find(Wheel, id)).filter((wheel) => !!wheel);
  }

  parts(census: Census): BuggyPart[] {
    return [this, ...this.wheels(census)];
  }

  /** It may hop for a moment after it has left the ground. */
  get canHop(): boolean {
    return this.airSeconds < 0.15 && !this.takeOff.running;
  }

  override move(step: Step): void {
    const { held, pressed } = step.input(controls, this.player);
    const drive = this.isParked ? 0 : held.drive;
    if (pressed.hop && !this.isParked) this.hopWish.restart();
    this.isBoosting = held.boost && !this.isParked && this.fuel > (this.isBoosting ? 0.01 : 0.15);
    this.#turnWheels(step, this.isBoosting && drive === 0 ? 1 : drive);
    this.#balance(step, drive < -0.5);
    if (this.hopWish.running && this.canHop) this.launch(step, HANDLING.hop, sounds.hop);
    if (this.isBoosting) this.#burn(step);
    const excess = this.vx - HANDLING.topSpeed;
    if (excess > 0) this.push(step, vector(-excess * HANDLING.drag * step.dt, 0));
    const pitch = 1 + Math.abs(this.vx) / 420 + 0.4 * Math.abs(this.isParked ? held.drive : drive);
    step.play(sounds.engine, undefined, { pitch, player: this.player });
  }

  /** Changes the velocity of all its parts alike, so that the springs are not jolted. */
  push(census: Census, change: Point): void {
    for (const part of this.parts(census)) part.velocity = part.velocity.plus(change);
  }

  /** Throws it upwards. It keeps some of any climb, so a hop from a ramp goes further. */
  launch(step: Step, speed: number, sound: Sound): void {
    this.push(step, vector(0, -speed - this.vy * (this.vy > 0 ? 0.7 : 0.5)));
    this.takeOff.restart();
    this.hopWish.stop();
    this.sound(step, sound);
  }

  refuel(share: number): void {
    this.fuel = clamp(this.fuel + share, 0, 1);
  }

  /** Plays a sound for its own driver. */
  sound(step: Step, sound: Sound, volume = 1): void {
    step.play(sound, this, { player: this.player, volume });
  }

  /** Shakes its own driver's picture. */
  jolt(census: Census, size: number): void {
    for (const camera of census.every(Camera)) {
      if (camera.forPlayer === this.player) camera.shake(size);
    }
  }

  /** Sets it on its wheels at another place. */
  setDown(step: Step, position: Point, angle: number, speed: number): void {
    for (const [at, part] of this.parts(step).entries()) {
      const offset = (AXLES[at - 1] ?? vector(0, 0)).rotated(angle);
      part.teleport(step.space.wrap(offset.plus(position)));
      part.velocity = polar(angle, speed);
      part.angle = angle;
      part.spin = part === this ? 0 : speed * ROLL;
    }
    this.turned = 0;
  }

  #turnWheels(step: Step, drive: number): void {
    const { topSpeed, reverseSpeed, torque } = HANDLING;
    const speed = this.velocity.dot(polar(this.angle, 1));
    const wanted = drive * (drive > 0 ? topSpeed : reverseSpeed);
    // Going faster than the motor can, as down a hill, the wheels roll freely.
    const isCoasting = drive > 0 && speed > wanted;
    const effort = this.isParked ? 0.7 : drive === 0 ? 0.15 : isCoasting ? 0 : 1;
    for (const id of this.axleIds) {
      const axle = step.find(Axle, id);
      if (!axle) continue;
      axle.motorSpeed = wanted * ROLL;
      // In the air a strong motor would only turn the chassis.
      axle.maxMotorTorque = torque * effort * (this.airSeconds > 0 ? 0.15 : 1);
    }
  }

  /** A gyroscope turns it to meet the ground, unless the driver wants a flip. */
  #balance(step: Step, wantsFlip: boolean): void {
    const ground = Ground.of(step);
    const isFlying = this.airSeconds > 0.1;
    const slope = ground.slopeAt(isFlying ? this.#landingPlace(ground) : this.x);
    let tilt = turnBetween(this.angle, clamp(slope, -35, 35));
    if (!isFlying && Math.abs(tilt) < 30) return;
    // A flip that is well under way is finished, and not undone.
    if (tilt > 120 && this.spin < -200) tilt -= 360;
    const { flipSpin } = HANDLING;
    const wanted = isFlying && wantsFlip ? -flipSpin : clamp(7 * tilt, -flipSpin, flipSpin);
    this.spin += (wanted - this.spin) * (isFlying ? 24 : 10) * step.dt;
  }

  #landingPlace(ground: Ground): number {
    let seconds = 0;
    const isAbove = (): boolean =>
      this.y + 30 + (this.vy + (GRAVITY * seconds) / 2) * seconds <
      ground.roadAt(this.x + this.vx * seconds);
    while (seconds < 1.5 && isAbove()) seconds += 0.1;
    return this.x + this.vx * seconds;
  }

  #burn(step: Step): void {
    this.refuel(-step.dt / HANDLING.burnSeconds);
    this.push(step, polar(this.angle, HANDLING.boost * step.dt));
    this.sound(step, sounds.boost);
  }

  override tick(step: Step): void {
    for (const timer of [this.takeOff, this.hopWish, this.applause]) timer.rings(step.dt);
    const footings = this.wheels(step).map(({ footing }) => footing);
    if (!footings.some(Boolean)) {
      this.airSeconds += step.dt;
      this.turned += this.spin * step.dt;
      return;
    }
    const rival = footings.map((id) => step.find(Buggy, id)).find(Boolean);
    if (this.airSeconds > 0.35) this.#land(step);
    if (rival && this.y < rival.y - 20 && !this.takeOff.running) this.#leapfrog(step, rival);
    this.airSeconds = 0;
    this.turned = 0;
  }

  #land(step: Step): void {
    const color = PALETTES[Ground.of(step).track].crust;
    const cloud = { color, count: 10, size: 6, reach: 50, angle: -90, spread: 170, layer: 4 };
    step.add(new Burst(this.toMap(vector(0, 26))), { ...cloud, velocity: vector(this.vx / 3, 0) });
    this.sound(step, sounds.thud, Math.min(this.airSeconds, 1));
    if (this.airSeconds > 1.2) this.jolt(step, 4);
    const flips = Math.floor((Math.abs(this.turned) + 110) / 360);
    if (flips === 0) return;
    this.refuel(0.25 * flips);
    this.push(step, vector(HANDLING.flipKick, 0));
    this.applause.restart();
    this.sound(step, sounds.flip);
  }

  /** Landing on a rival's roof is the way past: it throws this one on, and holds that one back. */
  #leapfrog(step: Step, rival: Buggy): void {
    this.launch(step, 240, sounds.bounce);
    this.push(step, vector(Math.max(rival.vx - this.vx, 0) + 130, 0));
    rival.push(step, vector(-0.2 * rival.vx, 0));
    rival.sound(step, sounds.thud);
    rival.jolt(step, 5);
    step.add(new Burst(rival), { color: "#fff3c4", velocity: rival.velocity, size: 3, layer: 7 });
  }

  override draw(view: View): Drawing {
    const hubs = this.wheels(view).map((wheel) => this.toLocal(wheel, view.space));
    return buggyArt(this, hubs, view);
  }
}
