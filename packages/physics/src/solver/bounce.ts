import { clamp } from "@cosmic/core";
import { Motion } from "../bodies/member.ts";
import { Link, Row } from "../contacts/rows.ts";
import type { Batch } from "./batch.ts";
import { turnBy } from "./integrate.ts";

/** A shock goes on through at least this many touching bodies in a substep. */
const MOST_PASSES = 12;

/**
 * Bounces the bodies that will meet in this substep, one pair at a time and at the moment when they
 * meet. That keeps their energy, and passes a hit along a row of balls, as in Newton's cradle.
 */
export function bounceContacts(batch: Batch): void {
  const { contacts, contactCount } = batch;
  let hasBounced = true;
  for (let pass = 0; hasBounced && pass < MOST_PASSES; pass++) {
    hasBounced = false;
    for (let index = 0; index < contactCount; index++) {
      if (bounce(batch, contacts[pass % 2 ? contactCount - 1 - index : index]!)) hasBounced = true;
    }
  }
}

function bounce({ motions, numbers, links, substep }: Batch, contact: number): boolean {
  const row = contact * Row.Size;
  const a = links[contact * Link.Size + Link.A]! * Motion.Size;
  const b = links[contact * Link.Size + Link.B]! * Motion.Size;
  // A body that has been hit hands the bounce on, or a ball would not bounce off a crate on a floor.
  const shock = Math.max(motions[a + Motion.Shock]!, motions[b + Motion.Shock]!);
  const restitution = Math.max(numbers[row + Row.Restitution]!, shock);
  if (restitution === 0) return false;
  const { h, slop, bounceSpeed } = substep;
  const normalX = numbers[row + Row.NormalX]!;
  const normalY = numbers[row + Row.NormalY]!;
  const leverA1 = numbers[row + Row.LeverA1]!;
  const leverB1 = numbers[row + Row.LeverB1]!;
  const leverA2 = numbers[row + Row.LeverA2]!;
  const leverB2 = numbers[row + Row.LeverB2]!;
  const vx = motions[b + Motion.Vx]! - motions[a + Motion.Vx]!;
  const vy = motions[b + Motion.Vy]! - motions[a + Motion.Vy]!;
  const spinA = motions[a + Motion.Spin]!;
  const spinB = motions[b + Motion.Spin]!;
  const closing1 = spinA * leverA1 - spinB * leverB1 - vx * normalX - vy * normalY;
  const closing2 = spinA * leverA2 - spinB * leverB2 - vx * normalX - vy * normalY;
  if (closing1 < bounceSpeed && closing2 < bounceSpeed) return false;

  const turnA = motions[a + Motion.Turn]!;
  const turnB = motions[b + Motion.Turn]!;
  const parted =
    (motions[b + Motion.Dx]! - motions[a + Motion.Dx]!) * normalX +
    (motions[b + Motion.Dy]! - motions[a + Motion.Dy]!) * normalY;
  const gap1 = numbers[row + Row.Gap1]! + parted + turnB * leverB1 - turnA * leverA1;
  const gap2 = numbers[row + Row.Gap2]! + parted + turnB * leverB2 - turnA * leverA2;
  const time1 = closing1 < bounceSpeed ? h : gap1 / closing1;
  const time2 = closing2 < bounceSpeed ? h : gap2 / closing2;
  const time = Math.max(0, Math.min(time1, time2));
  if (time >= h) return false;

  // The velocities are those of the substep's middle. Gravity makes them differ at the bounce.
  const slowing =
    (motions[b + Motion.Ax]! - motions[a + Motion.Ax]!) * normalX +
    (motions[b + Motion.Ay]! - motions[a + Motion.Ay]!) * normalY;
  const need1 = (1 + restitution) * (closing1 - slowing * (time - h / 2));
  const need2 = (1 + restitution) * (closing2 - slowing * (time - h / 2));
  const k1 = numbers[row + Row.K11]!;
  const k2 = numbers[row + Row.K22]!;
  const k12 = numbers[row + Row.K12]!;
  const isFlat =
    links[contact * Link.Size + Link.Points] === 2 &&
    Math.max(gap1 - closing1 * time, gap2 - closing2 * time) < slop;
  let push1 = (k2 * need1 - k12 * need2) / (k1 * k2 - k12 * k12);
  let push2 = (k1 * need2 - k12 * need1) / (k1 * k2 - k12 * k12);
  if (!(isFlat && push1 > 0 && push2 > 0)) {
    const isFirst = isFlat ? push1 > push2 : time1 <= time2;
    push1 = isFirst ? need1 / k1 : 0;
    push2 = isFirst ? 0 : need2 / k2;
  }
  const push = push1 + push2;
  if (!(push > 0 && push < Infinity)) return false;

  const twistA = push1 * leverA1 + push2 * leverA2;
  const twistB = push1 * leverB1 + push2 * leverB2;
  const gripLeverA = numbers[row + Row.GripLeverA]!;
  const gripLeverB = numbers[row + Row.GripLeverB]!;
  const sliding =
    vy * normalX -
    vx * normalY +
    (spinB + twistB * motions[b + Motion.InverseInertia]!) * gripLeverB -
    (spinA - twistA * motions[a + Motion.InverseInertia]!) * gripLeverA;
  const most = numbers[row + Row.Friction]! * push;
  const grip = clamp(-sliding * numbers[row + Row.GripMass]!, -most, most);
  const x = push * normalX - grip * normalY;
  const y = push * normalY + grip * normalX;
  kick(motions, a, { x: -x, y: -y, twist: -twistA - grip * gripLeverA, time, restitution });
  kick(motions, b, { x, y, twist: twistB + grip * gripLeverB, time, restitution });
  numbers[row + Row.Total]! += push;
  return true;
}

interface Kick {
  readonly x: number;
  readonly y: number;
  readonly twist: number;
  /** How far into the substep it comes. */
  readonly time: number;
  readonly restitution: number;
}

/** The new velocity will be used for the whole substep, so the body is first moved back. */
function kick(motions: Float64Array, at: number, { x, y, twist, time, restitution }: Kick): void {
  const inverseMass = motions[at + Motion.InverseMass]!;
  if (inverseMass === 0) return;
  const spin = twist * motions[at + Motion.InverseInertia]!;
  motions[at + Motion.Vx]! += x * inverseMass;
  motions[at + Motion.Vy]! += y * inverseMass;
  motions[at + Motion.Spin]! += spin;
  motions[at + Motion.Dx]! -= x * inverseMass * time;
  motions[at + Motion.Dy]! -= y * inverseMass * time;
  motions[at + Motion.Shock] = restitution;
  turnBy(motions, at, -spin * time);
}
