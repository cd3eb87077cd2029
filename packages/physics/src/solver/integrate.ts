import { MOST_TURN, Motion } from "../bodies/member.ts";
import type { Batch } from "./batch.ts";

export function integrateVelocities({ motions, bodies, bodyCount, substep: { h } }: Batch): void {
  for (let index = 0; index < bodyCount; index++) {
    const at = bodies[index]!;
    const damping = motions[at + Motion.Damping]!;
    const spinDamping = motions[at + Motion.SpinDamping]!;
    const kept = damping === 0 ? 1 : 1 / (1 + h * damping);
    const spinKept = spinDamping === 0 ? 1 : 1 / (1 + h * spinDamping);
    motions[at + Motion.Vx] = (motions[at + Motion.Vx]! + h * motions[at + Motion.Ax]!) * kept;
    motions[at + Motion.Vy] = (motions[at + Motion.Vy]! + h * motions[at + Motion.Ay]!) * kept;
    motions[at + Motion.Spin] =
      (motions[at + Motion.Spin]! + h * motions[at + Motion.SpinUp]!) * spinKept;
    motions[at + Motion.Shock] = 0;
  }
}

export function integratePositions({ motions, bodies, bodyCount, substep: { h } }: Batch): void {
  for (let index = 0; index < bodyCount; index++) {
    const at = bodies[index]!;
    motions[at + Motion.Dx]! += h * motions[at + Motion.Vx]!;
    motions[at + Motion.Dy]! += h * motions[at + Motion.Vy]!;
    turnBy(motions, at, h * motions[at + Motion.Spin]!);
  }
}

export function turnBy(motions: Float64Array, at: number, angle: number): void {
  const turn = Math.abs(angle) <= MOST_TURN ? angle : Math.sign(angle) * MOST_TURN;
  // The turn is small, so the start of each Taylor series is exact enough.
  const square = turn * turn;
  const turnCos = 1 - square * (1 / 2 - square * (1 / 24 - square * (1 / 720)));
  const turnSin = turn * (1 - square * (1 / 6 - square * (1 / 120 - square * (1 / 5040))));
  const cos = motions[at + Motion.Cos]!;
  const sin = motions[at + Motion.Sin]!;
  motions[at + Motion.Turn]! += turn;
  motions[at + Motion.Cos] = cos * turnCos - sin * turnSin;
  motions[at + Motion.Sin] = sin * turnCos + cos * turnSin;
}
