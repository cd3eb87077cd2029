/** Bodies within this ratio of size share a grid. One grid sized for the largest is far slower. */
const SIZE_RATIO = 8;

/** The slots of bodies whose sizes are near enough to share a grid. */
export interface Band {
  readonly slots: readonly number[];
  readonly largest: number;
}

/** Groups bodies by size, into lists that are written over in each step. */
export class SizeBands {
  readonly #lists: number[][] = [];

  /** Gives the bands, with the largest bodies first. */
  sort(members: readonly number[], poses: Float64Array): Band[] {
    let largest = 0;
    let smallest = Number.POSITIVE_INFINITY;
    for (let member = 0; member < members.length; member++) {
      const radius = poses[3 * members[member]! + 2]!;
      if (radius > largest) largest = radius;
      if (radius < smallest) smallest = radius;
    }
    const bands: Band[] = [];
    let rest = members;
    while (smallest < largest / SIZE_RATIO) {
      const large = this.#list(2 * bands.length);
      const small = this.#list(2 * bands.length + 1);
      bands.push({ slots: large, largest });
      largest = split(rest, poses, largest / SIZE_RATIO, large, small);
      rest = small;
    }
    return [...bands, { slots: rest, largest }];
  }

  #list(index: number): number[] {
    this.#lists[index] ??= [];
    return this.#lists[index];
  }
}

/** Partitions slots at a radius, and gives the largest radius below it. */
function split(
  slots: readonly number[],
  poses: Float64Array,
  limit: number,
  large: number[],
  small: number[],
): number {
  let larges = 0;
  let smalls = 0;
  let largest = 0;
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at]!;
    const radius = poses[3 * slot + 2]!;
    if (radius >= limit) {
      large[larges++] = slot;
    } else {
      small[smalls++] = slot;
      if (radius > largest) largest = radius;
    }
  }
  large.length = larges;
  small.length = smalls;
  return largest;
}
