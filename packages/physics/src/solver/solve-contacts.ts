import { Motion } from "../bodies/member.ts";
import { Link, Row } from "../contacts/rows.ts";
import type { Batch } from "./batch.ts";

// These loops are most of a step's time. They keep each pair's velocities in local variables and
// call nothing, since V8 would box every number that it passed.

/** Turns forces into impulses, or back. */
export function scaleContacts({ numbers, contacts, contactCount }: Batch, factor: number): void {
  for (let index = 0; index < contactCount; index++) {
    const row = contacts[index]! * Row.Size;
    numbers[row + Row.Push1]! *= factor;
    numbers[row + Row.Push2]! *= factor;
    numbers[row + Row.Grip]! *= factor;
  }
}

/** Applies the last substep's impulses again, which is nearly the answer for a stack at rest. */
export function warmContacts({ motions, numbers, links, contacts, contactCount }: Batch): void {
  for (let index = 0; index < contactCount; index++) {
    const row = contacts[index]! * Row.Size;
    const push1 = numbers[row + Row.Push1]!;
    const push2 = numbers[row + Row.Push2]!;
    const grip = numbers[row + Row.Grip]!;
    if (push1 + push2 === 0 && grip === 0) continue;
    const a = links[contacts[index]! * Link.Size + Link.A]! * Motion.Size;
    const b = links[contacts[index]! * Link.Size + Link.B]! * Motion.Size;
    const normalX = numbers[row + Row.NormalX]!;
    const normalY = numbers[row + Row.NormalY]!;
    const x = (push1 + push2) * normalX - grip * normalY;
    const y = (push1 + push2) * normalY + grip * normalX;
    const twistA =
      push1 * numbers[row + Row.LeverA1]! +
      push2 * numbers[row + Row.LeverA2]! +
      grip * numbers[row + Row.GripLeverA]!;
    const twistB =
      push1 * numbers[row + Row.LeverB1]! +
      push2 * numbers[row + Row.LeverB2]! +
      grip * numbers[row + Row.GripLeverB]!;
    const inverseMassA = motions[a + Motion.InverseMass]!;
    const inverseMassB = motions[b + Motion.InverseMass]!;
    motions[a + Motion.Vx]! -= x * inverseMassA;
    motions[a + Motion.Vy]! -= y * inverseMassA;
    motions[a + Motion.Spin]! -= twistA * motions[a + Motion.InverseInertia]!;
    motions[b + Motion.Vx]! += x * inverseMassB;
    motions[b + Motion.Vy]! += y * inverseMassB;
    motions[b + Motion.Spin]! += twistB * motions[b + Motion.InverseInertia]!;
  }
}

/**
 * One pass over the contacts. Before bodies move, an overlap acts as a spring. After they have
 * moved, a second pass relaxes them: it takes away the speed that the spring gave.
 */
export function solveContacts(batch: Batch, isRelaxing: boolean): void {
  const { motions, numbers, links, contacts, contactCount, substep } = batch;
  const { biasRate, massScale, impulseScale } = isRelaxing ? substep.rigid : substep.contact;
  const give = impulseScale / massScale;
  const rate = 1 / substep.h;
  const { pushSpeed } = substep;
  for (let index = 0; index < contactCount; index++) {
    const row = contacts[index]! * Row.Size;
    const link = contacts[index]! * Link.Size;
    const old1 = numbers[row + Row.Push1]!;
    const old2 = numbers[row + Row.Push2]!;
    // Bodies that have not met are left at full speed, which a bounce will need.
    if (isRelaxing && old1 + old2 === 0) continue;
    const a = links[link + Link.A]! * Motion.Size;
    const b = links[link + Link.B]! * Motion.Size;
    const normalX = numbers[row + Row.NormalX]!;
    const normalY = numbers[row + Row.NormalY]!;
    const vx = motions[b + Motion.Vx]! - motions[a + Motion.Vx]!;
    const vy = motions[b + Motion.Vy]! - motions[a + Motion.Vy]!;
    let spinA = motions[a + Motion.Spin]!;
    let spinB = motions[b + Motion.Spin]!;
    const turnA = motions[a + Motion.Turn]!;
    const turnB = motions[b + Motion.Turn]!;
    const parting = vx * normalX + vy * normalY;
    const parted =
      (motions[b + Motion.Dx]! - motions[a + Motion.Dx]!) * normalX +
      (motions[b + Motion.Dy]! - motions[a + Motion.Dy]!) * normalY;

    // Each point needs `k * push >= need`, and no push if that holds without one. A gap may be
    // closed in this substep, but no more.
    const leverA1 = numbers[row + Row.LeverA1]!;
    const leverB1 = numbers[row + Row.LeverB1]!;
    const gap1 = numbers[row + Row.Gap1]! + parted + turnB * leverB1 - turnA * leverA1;
    const bias1 = gap1 > 0 ? gap1 * rate : Math.max(gap1 * biasRate, -pushSpeed);
    const hard1 = numbers[row + Row.K11]!;
    const k1 = gap1 > 0 ? hard1 : hard1 + hard1 * give;
    let need1 = hard1 * old1 - (parting + spinB * leverB1 - spinA * leverA1) - bias1;
    const leverA2 = numbers[row + Row.LeverA2]!;
    const leverB2 = numbers[row + Row.LeverB2]!;
    let push1 = 0;
    let push2 = 0;
    if (links[link + Link.Points] === 1) {
      if (need1 > 0) push1 = need1 / k1;
    } else {
      // Two points are solved together, so that a box that lands flat stays flat.
      const gap2 = numbers[row + Row.Gap2]! + parted + turnB * leverB2 - turnA * leverA2;
      const bias2 = gap2 > 0 ? gap2 * rate : Math.max(gap2 * biasRate, -pushSpeed);
      const hard2 = numbers[row + Row.K22]!;
      const k2 = gap2 > 0 ? hard2 : hard2 + hard2 * give;
      const k12 = numbers[row + Row.K12]!;
      const need2 =
        hard2 * old2 + k12 * old1 - (parting + spinB * leverB2 - spinA * leverA2) - bias2;
      need1 += k12 * old2;
      const both1 = k2 * need1 - k12 * need2;
      const both2 = k1 * need2 - k12 * need1;
      if (both1 > 0 && both2 > 0) {
        const scale = 1 / (k1 * k2 - k12 * k12);
        push1 = both1 * scale;
        push2 = both2 * scale;
      } else if (need1 > 0 && both2 <= 0) push1 = need1 / k1;
      else if (need2 > 0) push2 = need2 / k2;
    }
    const oldGrip = numbers[row + Row.Grip]!;
    if (push1 + push2 + old1 + old2 === 0 && oldGrip === 0) continue;
    const inverseInertiaA = motions[a + Motion.InverseInertia]!;
    const inverseInertiaB = motions[b + Motion.InverseInertia]!;
    spinA -= inverseInertiaA * ((push1 - old1) * leverA1 + (push2 - old2) * leverA2);
    spinB += inverseInertiaB * ((push1 - old1) * leverB1 + (push2 - old2) * leverB2);

    // Coulomb's law: friction is at most a share of the push.
    const gripLeverA = numbers[row + Row.GripLeverA]!;
    const gripLeverB = numbers[row + Row.GripLeverB]!;
    const sliding = vy * normalX - vx * normalY + spinB * gripLeverB - spinA * gripLeverA;
    const most = numbers[row + Row.Friction]! * (push1 + push2);
    const wanted = oldGrip - sliding * numbers[row + Row.GripMass]!;
    const grip = Math.abs(wanted) <= most ? wanted : wanted > 0 ? most : -most;
    numbers[row + Row.Push1] = push1;
    numbers[row + Row.Push2] = push2;
    numbers[row + Row.Grip] = grip;
    if (isRelaxing) numbers[row + Row.Total]! += push1 + push2;

    const morePush = push1 - old1 + (push2 - old2);
    const moreGrip = grip - oldGrip;
    const x = morePush * normalX - moreGrip * normalY;
    const y = morePush * normalY + moreGrip * normalX;
    const inverseMassA = motions[a + Motion.InverseMass]!;
    const inverseMassB = motions[b + Motion.InverseMass]!;
    motions[a + Motion.Vx]! -= x * inverseMassA;
    motions[a + Motion.Vy]! -= y * inverseMassA;
    motions[a + Motion.Spin] = spinA - inverseInertiaA * moreGrip * gripLeverA;
    motions[b + Motion.Vx]! += x * inverseMassB;
    motions[b + Motion.Vy]! += y * inverseMassB;
    motions[b + Motion.Spin] = spinB + inverseInertiaB * moreGrip * gripLeverB;
  }
}
