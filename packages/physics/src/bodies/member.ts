import { cosDeg, sinDeg, wrap } from "@cosmic/core";
import { AMOUNT, checkFields, FINITE } from "../faults.ts";
import { Box } from "../shapes/box-tree.ts";
import type { Geometry } from "../shapes/geometry.ts";
import { lengthOf } from "../shapes/piece.ts";
import type { RigidShape } from "../shapes/shape.ts";
import { type Conditions, Metres, RADIANS } from "../units.ts";
import { geometryOf, masslessFault, type RigidBody } from "./rigid-body.ts";
import type { Survey } from "./surroundings.ts";

/** The numbers of one body that the solver's inner loops use. Angles are radians. */
export enum Motion {
  Vx,
  Vy,
  Spin,
  /** How far it has moved and turned in this step. */
  Dx,
  Dy,
  Turn,
  /** These two are 0 for a body that nothing can push. */
  InverseMass,
  InverseInertia,
  /** Of `Turn`. */
  Cos,
  Sin,
  /** Its acceleration by gravity and forces. */
  Ax,
  Ay,
  SpinUp,
  Damping,
  SpinDamping,
  /** The restitution of a bounce that it has just had. */
  Shock,
  Size,
}

/** A body may turn this far in a substep, in radians. */
export const MOST_TURN = 0.8;

/** A body as the solver sees it during one step. Members are used again for other bodies. */
export class Member {
  /** Its place among the bodies, and where its numbers begin in the list of motions. */
  readonly index: number = 0;
  readonly at: number = 0;
  body!: RigidBody;
  geometry!: Geometry;
  id = 0;
  isDynamic = false;
  isSensor = false;
  isPaused = false;
  /** Whether the solver can push it: it is dynamic, awake and not paused. */
  isFree = false;
  /** Whether it is free, or kinematic and under way. */
  isMoving = false;
  /** Whether its contacts must be found again: it is moving, or rules have changed it. */
  isActive = false;
  /** The id of the oldest body that fell asleep with it, or 0 if it is not asleep. */
  island = 0;
  /** How long it has been at rest. */
  restTime = 0;
  /** A sum of the fields whose change should wake it. */
  signature = 0;
  x = 0;
  y = 0;
  angle = 0;
  cos = 1;
  sin = 0;
  /** From its position to the point that it turns about, along the map's axes. */
  armX = 0;
  armY = 0;
  friction = 0;
  restitution = 0;
  /** How far its velocity would take it in this step. */
  travelX = 0;
  travelY = 0;
  /** How far its outline may stray from that path, by turning and accelerating. */
  sway = 0;
  /** Whether rules have moved, changed or pushed it since the last step. */
  isDisturbed = false;
  /** How far its outline is expected to move in this step, at most. After `finish`, how far it did. */
  drift = 0;
  /** How many times the usual number of substeps it takes. */
  effort = 1;
  #shape: RigidShape | undefined;
  #radius = 0;
  /** The scale at which it was last prepared, if it stood still then and is the same now. */
  #stillAt = 0;
  /** The latest answer of `groundNear`, which holds for as long as the body sleeps. */
  readonly #near = {
    ground: undefined as Geometry | undefined,
    x: 0,
    y: 0,
    reach: 0,
    signature: 0,
  };

  constructor(index: number) {
    this.index = index;
    this.at = index * Motion.Size;
  }

  /** Notes all that is needed of a body that may be asleep. `ground` replaces its geometry. */
  read(body: RigidBody, { gravityX, gravityY }: Conditions, ground?: Geometry): void {
    const { shape, radius, angle, isFixed, isKinematic, isSensor, friction, restitution } = body;
    if (shape !== this.#shape || radius !== this.#radius || !shape || ground) {
      this.geometry = ground ?? geometryOf(body);
      this.#shape = ground ? undefined : shape;
      this.#radius = radius;
      this.#stillAt = 0;
    }
    this.turnTo(angle);
    this.body = body;
    this.id = body.id;
    const { x, y } = body;
    const isDynamic = !isFixed && !isKinematic;
    if (x !== this.x || y !== this.y || isDynamic !== this.isDynamic) this.#stillAt = 0;
    this.x = x;
    this.y = y;
    this.isDynamic = isDynamic;
    this.isSensor = isSensor;
    this.friction = friction;
    this.restitution = restitution;
    const weight = this.isDynamic ? body.gravityScale * (gravityX * 0.71 + gravityY * 1.13) : 0;
    const flags = (isFixed ? 1 : 0) + (isKinematic ? 2 : 0) + (isSensor ? 4 : 0);
    const material = body.density * 3.1 + friction * 5.3 + restitution * 7.9;
    this.signature =
      this.geometry.signature + weight + material + flags + (body.fixedRotation ? 8 : 0);
  }

  /** The signature of the ground within its reach. */
  groundNear(survey: Survey): number {
    const { x, y } = this;
    const reach = this.geometry.boundingRadius + 1;
    const near = this.#near;
    if (near.ground !== survey.ground || near.x !== x || near.y !== y || near.reach !== reach) {
      near.signature = Number.isFinite(x + y) ? survey.signatureNear(x, y, reach) : 0;
      near.ground = survey.ground;
      near.x = x;
      near.y = y;
      near.reach = reach;
    }
    return near.signature;
  }

  turnTo(angle: number): void {
    if (angle === this.angle) return;
    this.#stillAt = 0;
    this.angle = angle;
    this.cos = cosDeg(angle);
    this.sin = sinDeg(angle);
  }

  /** @throws RangeError that names the field, if one is bad. */
  check(): void {
    const { body } = this;
    checkFields(body, FINITE, ["x", "y", "angle", "vx", "vy", "spin"]);
    checkFields(body, FINITE, ["gravityScale", "forceX", "forceY", "torque"]);
    checkFields(body, AMOUNT, ["density", "friction", "restitution", "damping", "spinDamping"]);
    if (this.isDynamic && !(body.mass > 0)) throw masslessFault(body);
  }

  /** Writes its motion over one that is at rest, and the box that it may sweep in this step. */
  prepare(motions: Float64Array, boxes: Float64Array, conditions: Conditions): void {
    this.drift = this.isDisturbed ? conditions.metre : 0;
    if (this.#stillAt === conditions.metre && !this.isMoving) return;
    this.#stillAt = this.isMoving ? 0 : conditions.metre;
    const { at, body, geometry, cos, sin, isDynamic, isFree } = this;
    const { dt, metre, substeps } = conditions;
    // A kinematic body turns about its position, where its author put the axle.
    this.armX = isDynamic ? geometry.centerX * cos - geometry.centerY * sin : 0;
    this.armY = isDynamic ? geometry.centerX * sin + geometry.centerY * cos : 0;
    if (!this.isMoving) {
      this.travelX = this.travelY = 0;
      this.sway = 2 * Metres.slop * metre;
      this.writeBox(boxes);
      return;
    }
    const topSpeed = Metres.topSpeed * metre;
    const topSpin = (MOST_TURN * substeps) / dt;
    const speed = lengthOf(body.vx, body.vy);
    const brake = speed > topSpeed ? topSpeed / speed : 1;
    const vx = body.vx * brake;
    const vy = body.vy * brake;
    const spin = Math.max(-topSpin, Math.min(body.spin * RADIANS, topSpin));
    const inverseMass = isFree ? 1 / (body.density * geometry.area) : 0;
    const inverseInertia =
      isFree && !body.fixedRotation ? 1 / (body.density * geometry.inertia) : 0;
    const ax = isFree ? conditions.gravityX * body.gravityScale + body.forceX * inverseMass : 0;
    const ay = isFree ? conditions.gravityY * body.gravityScale + body.forceY * inverseMass : 0;
    motions[at + Motion.Vx] = vx;
    motions[at + Motion.Vy] = vy;
    motions[at + Motion.Spin] = spin;
    motions[at + Motion.InverseMass] = inverseMass;
    motions[at + Motion.InverseInertia] = inverseInertia;
    motions[at + Motion.Ax] = ax;
    motions[at + Motion.Ay] = ay;
    motions[at + Motion.SpinUp] = isFree ? body.torque * inverseInertia : 0;
    motions[at + Motion.Damping] = isFree ? body.damping : 0;
    motions[at + Motion.SpinDamping] = isFree ? body.spinDamping : 0;
    const swing = geometry.swing + (isDynamic ? 0 : lengthOf(geometry.centerX, geometry.centerY));
    const fall = Math.min((Math.abs(ax) + Math.abs(ay)) * dt, topSpeed) * dt;
    this.travelX = vx * dt;
    this.travelY = vy * dt;
    this.sway = Math.min(Math.abs(spin) * dt, 2) * swing + fall + 2 * Metres.slop * metre;
    const speeds = speed + Math.abs(spin) * geometry.reach;
    this.drift += isFree ? speeds * dt : metre;
    this.writeBox(boxes);
  }

  /** Puts it back where the step began. */
  rewind(motions: Float64Array): void {
    const { at } = this;
    motions[at + Motion.Dx] = 0;
    motions[at + Motion.Dy] = 0;
    motions[at + Motion.Turn] = 0;
    motions[at + Motion.Cos] = 1;
    motions[at + Motion.Sin] = 0;
    motions[at + Motion.Shock] = 0;
  }

  writeBox(boxes: Float64Array): void {
    const { geometry, cos, sin, travelX, travelY, sway } = this;
    const { bounds, reach, centerX, centerY } = geometry;
    const middleX = (bounds.left + bounds.right) / 2;
    const middleY = (bounds.top + bounds.bottom) / 2;
    const halfWidth = bounds.right - middleX;
    const halfHeight = bounds.bottom - middleY;
    // It is inside both its own box, turned, and the circle round its centre of mass.
    const boxX = this.x + middleX * cos - middleY * sin;
    const boxY = this.y + middleX * sin + middleY * cos;
    const across = halfWidth * Math.abs(cos) + halfHeight * Math.abs(sin);
    const down = halfWidth * Math.abs(sin) + halfHeight * Math.abs(cos);
    const x = this.x + centerX * cos - centerY * sin;
    const y = this.y + centerX * sin + centerY * cos;
    const at = this.index * Box.Size;
    boxes[at + Box.Left] = Math.max(boxX - across, x - reach) + Math.min(travelX, 0) - sway;
    boxes[at + Box.Top] = Math.max(boxY - down, y - reach) + Math.min(travelY, 0) - sway;
    boxes[at + Box.Right] = Math.min(boxX + across, x + reach) + Math.max(travelX, 0) + sway;
    boxes[at + Box.Bottom] = Math.min(boxY + down, y + reach) + Math.max(travelY, 0) + sway;
  }

  /** Takes the pose that the solver has found, and gives it to the body. */
  finish(motions: Float64Array, { dt, wrapWidth, wrapHeight }: Conditions): void {
    const { at, body, armX, armY } = this;
    const cos = motions[at + Motion.Cos]!;
    const sin = motions[at + Motion.Sin]!;
    const x = this.x + motions[at + Motion.Dx]! + (armX - armX * cos + armY * sin);
    const y = this.y + motions[at + Motion.Dy]! + (armY - armX * sin - armY * cos);
    const turn = this.isFree ? motions[at + Motion.Turn]! / RADIANS : body.spin * dt;
    body.x = wrapWidth ? wrap(x, wrapWidth) : x;
    body.y = wrapHeight ? wrap(y, wrapHeight) : y;
    if (turn !== 0) body.angle = wrap(this.angle + turn, 360);
    if (!this.isFree) return;
    const swept = Math.abs(motions[at + Motion.Turn]!) * this.geometry.reach;
    this.drift = lengthOf(this.travelX, this.travelY) + swept;
    body.vx = motions[at + Motion.Vx]!;
    body.vy = motions[at + Motion.Vy]!;
    body.spin = motions[at + Motion.Spin]! / RADIANS;
  }
}
