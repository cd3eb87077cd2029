import { Box } from "../shapes/box-tree.ts";
import type { Conditions } from "../units.ts";

/**
 * The copies of one box that meet another, on a torus. A long body may touch two copies of a short
 * one. Each copy is a whole number of maps across and down, from `first` to `last`.
 */
export class Images {
  firstAcross = 0;
  lastAcross = 0;
  firstDown = 0;
  lastDown = 0;

  find(
    fixed: Float64Array,
    fixedIndex: number,
    copied: Float64Array,
    copiedIndex: number,
    { wrapWidth, wrapHeight }: Conditions,
  ): void {
    if (wrapWidth === 0) {
      this.firstAcross = this.lastAcross = this.firstDown = this.lastDown = 0;
      return;
    }
    const one = fixedIndex * Box.Size;
    const other = copiedIndex * Box.Size;
    const left = fixed[one + Box.Left]! - copied[other + Box.Right]!;
    const right = fixed[one + Box.Right]! - copied[other + Box.Left]!;
    const top = fixed[one + Box.Top]! - copied[other + Box.Bottom]!;
    const bottom = fixed[one + Box.Bottom]! - copied[other + Box.Top]!;
    this.firstAcross = Math.ceil(left / wrapWidth) | 0;
    this.lastAcross = Math.floor(right / wrapWidth) | 0;
    this.firstDown = Math.ceil(top / wrapHeight) | 0;
    this.lastDown = Math.floor(bottom / wrapHeight) | 0;
  }
}
