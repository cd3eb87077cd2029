import type { Fit, Mark } from "@cosmic/render";
import { alike } from "./likeness.ts";
import type { Look } from "./look.ts";
import { detailOf, type Wardrobe } from "./wardrobe.ts";

const RADIANS = Math.PI / 180;

/** Gives each mark a node, in order. This is the hot loop. */
export class Queue {
  /** What each place in each batch showed last: most marks are in the same place next frame. */
  private readonly recent: Look[][] = [];

  constructor(private readonly wardrobe: Wardrobe) {}

  show(batches: readonly (readonly Mark[])[], fit: Fit): void {
    let depth = 0;
    for (const [index, marks] of batches.entries()) {
      this.recent[index] ??= [];
      this.showBatch(marks, this.recent[index], depth, fit);
      depth += marks.length;
    }
  }

  private showBatch(marks: readonly Mark[], recent: Look[], depth: number, fit: Fit): void {
    const { x: left, y: top, scale: zoom } = fit;
    let index = 0;
    for (const { shape, x, y, angle, scale, alpha } of marks) {
      const detail = scale === 1 ? 1 : detailOf(shape, scale);
      let look = recent[index];
      if (!look || look.destroyed || look.detail !== detail || !alike(look.shape, shape)) {
        look = this.wardrobe.lookFor(shape, detail);
        recent[index] = look;
      }
      const node = look.takeNode();
      node.zIndex = depth + index++;
      // Upright letters stay crisp only on whole pixels.
      if (look.snaps && angle === 0) {
        node.position.set(Math.round(left + x * zoom), Math.round(top + y * zoom));
      } else node.position.set(left + x * zoom, top + y * zoom);
      node.rotation = angle * RADIANS;
      node.scale.set(scale / detail);
      node.alpha = Math.min(Math.max(alpha, 0), 1);
    }
    recent.length = index;
  }
}
