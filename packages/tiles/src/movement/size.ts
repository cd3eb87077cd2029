import { clamp, type Size, type Step } from "@cosmic/core";
import type { Mover } from "./mover.ts";
import { type Axis, SLOP, SMALLEST, sweeper } from "./sweeper.ts";

const HALVES = { x: "halfWidth", y: "halfHeight" } as const;

/**
 * Settles a mover whose rules have set its `width` or `height`. It stays on its floor, and where
 * there is no room to grow, walls go on meeting it at its old size until there is.
 */
export function settleSize(step: Step, mover: Mover): void {
  const { width, height, settledWidth, settledHeight, crampedBy } = mover;
  if (width === settledWidth && height === settledHeight && !crampedBy) return;
  mover.settledWidth = width;
  mover.settledHeight = height;
  mover.crampedBy = null;
  if (settledWidth === 0 && settledHeight === 0) return;

  sweeper.begin(step, mover, 0, 0);
  sweeper.halfWidth = halfOf(settledWidth - (crampedBy?.width ?? 0));
  sweeper.halfHeight = halfOf(settledHeight - (crampedBy?.height ?? 0));
  const stands = mover.onFloor && !mover.topDown;
  const growth = height - settledHeight;
  // How far its feet have sunk depends on whether the rules kept its feet, middle or head in place.
  const sunk = (stands ? [0, growth / 2, growth] : [growth / 2, 0, growth]).find((depth) => {
    sweeper.y = mover.y + height / 2 - depth - sweeper.halfHeight;
    return sweeper.depth("y", 1) === 0 && (!stands || roomTowards("y", 1, 1) <= SLOP);
  });
  if (sunk === undefined) {
    // It has been moved as well, so there is no old place to go by.
    sweeper.cancel();
    return;
  }
  if (!stretch(mover, stands ? 0 : sunk)) {
    const [across, down] = [width - 2 * sweeper.halfWidth, height - 2 * sweeper.halfHeight];
    mover.crampedBy = { width: across, height: down };
  }
  sweeper.end();
}

/** Whether a mover has room for a size. With `isWanted`, it also takes that size. */
export function trySize(
  step: Step,
  mover: Mover,
  given: Partial<Size>,
  isWanted: boolean,
): boolean {
  const { width = mover.width, height = mover.height } = given;
  if (!(width >= 0 && height >= 0 && Number.isFinite(width + height))) {
    throw new RangeError(`expected a finite size of 0 or more, found ${width} by ${height}`);
  }
  sweeper.begin(step, mover, 0, 0);
  const below = mover.topDown ? height / 2 - sweeper.halfHeight : 0;
  const fits = stretch({ width, height }, below);
  if (fits && isWanted) {
    mover.width = mover.settledWidth = width;
    mover.height = mover.settledHeight = height;
    mover.crampedBy = null;
    sweeper.commit();
  }
  sweeper.cancel();
  return fits;
}

/**
 * Gives the box a size, along each axis that has room, and says whether both had.
 * @param below How far its bottom should go down, if it may.
 */
function stretch({ width, height }: Size, below: number): boolean {
  const widen = (): boolean => stretchAlong("x", width, width / 2 - sweeper.halfWidth);
  const heighten = (): boolean => stretchAlong("y", height, below);
  // Shrinking one way may make room to grow the other.
  const order = height < 2 * sweeper.halfHeight ? [heighten, widen] : [widen, heighten];
  return order.map((change) => change()).every(Boolean);
}

/** @param wanted How far its right or bottom side should move. */
function stretchAlong(axis: Axis, size: number, wanted: number): boolean {
  const growth = 2 * (halfOf(size) - sweeper[HALVES[axis]]);
  let after = wanted;
  if (growth > 0) {
    const [roomBefore, roomAfter] = [roomTowards(axis, -1, growth), roomTowards(axis, 1, growth)];
    if (roomBefore + roomAfter < growth - SLOP) return false;
    after = clamp(wanted, Math.min(growth - roomBefore, roomAfter), roomAfter);
  }
  sweeper[axis] += after - growth / 2;
  sweeper[HALVES[axis]] = halfOf(size);
  return true;
}

function roomTowards(axis: Axis, sign: number, most: number): number {
  const start = sweeper[axis];
  const room = sweeper.sweep(axis, sign, most);
  sweeper[axis] = start;
  return room;
}

function halfOf(size: number): number {
  return Math.max(size / 2, SMALLEST);
}
