import { withRoom } from "../arrays.ts";
import type { Members } from "../bodies/members.ts";
import { BoxTree, emptyBounds, readBox } from "../shapes/box-tree.ts";
import type { Conditions } from "../units.ts";
import { Images } from "./images.ts";

/**
 * Lists the pairs of bodies whose boxes meet, and of which one is active. Only active bodies are in
 * its tree, so a sleeping body far from them costs one test.
 */
export class BroadPhase {
  /** The younger body of each pair, in order. */
  partners = new Int32Array(0);
  /** Where each older body's partners end. */
  ends = new Int32Array(0);
  readonly #tree = new BoxTree();
  readonly #images = new Images();
  readonly #bounds = emptyBounds();
  #active = new Int32Array(0);
  #pairs = new Int32Array(0);
  #pairsEnd = 0;

  find(members: Members, conditions: Conditions): void {
    const { all, active, count, boxes } = members;
    const tree = this.#tree;
    const activeCount = active.length;
    this.#active = withRoom(this.#active, activeCount);
    for (let at = 0; at < activeCount; at++) this.#active[at] = active[at]!.index;
    tree.update(boxes, this.#active, activeCount);
    this.#pairsEnd = 0;
    // Each leaf looks only at those after it, and so each pair is found once.
    for (let node = 0; node < tree.size; node++) {
      if (tree.ends[node] !== node + 1) continue;
      const index = tree.items[node]!;
      this.#add(index, tree.search(readBox(boxes, index, this.#bounds), node + 1));
    }
    for (let index = 0; index < count && activeCount > 0; index++) {
      if (!all[index]!.isActive) this.#add(index, tree.search(readBox(boxes, index, this.#bounds)));
      if (conditions.wrapWidth) this.#searchAcrossSeams(boxes, index, conditions);
    }
    this.#sort(count);
  }

  #searchAcrossSeams(boxes: Float64Array, index: number, conditions: Conditions): void {
    const images = this.#images;
    images.find(this.#tree.boxes, 0, boxes, index, conditions);
    for (let down = images.firstDown; down <= images.lastDown; down++) {
      for (let across = images.firstAcross; across <= images.lastAcross; across++) {
        if (across === 0 && down === 0) continue;
        const bounds = readBox(boxes, index, this.#bounds);
        bounds.left += across * conditions.wrapWidth;
        bounds.right += across * conditions.wrapWidth;
        bounds.top += down * conditions.wrapHeight;
        bounds.bottom += down * conditions.wrapHeight;
        this.#add(index, this.#tree.search(bounds));
      }
    }
  }

  #add(index: number, found: number): void {
    if (found === 0) return;
    if (this.#pairs.length < this.#pairsEnd + 2 * found) {
      this.#pairs = withRoom(this.#pairs, this.#pairsEnd + 2 * found);
    }
    for (let at = 0; at < found; at++) {
      const other = this.#tree.found[at]!;
      if (other === index) continue;
      this.#pairs[this.#pairsEnd++] = Math.min(index, other);
      this.#pairs[this.#pairsEnd++] = Math.max(index, other);
    }
  }

  /** The order must not depend on the tree. Two counting sorts give it: by younger, then older. */
  #sort(count: number): void {
    const end = this.#pairsEnd;
    this.#pairs = withRoom(this.#pairs, 2 * end);
    this.ends = withRoom(this.ends, count + 1);
    this.partners = withRoom(this.partners, end / 2);
    const { ends, partners } = this;
    const pairs = this.#pairs;
    this.#findStarts(1, count);
    for (let at = 0; at < end; at += 2) {
      const to = end + 2 * ends[pairs[at + 1]!]!++;
      pairs[to] = pairs[at]!;
      pairs[to + 1] = pairs[at + 1]!;
    }
    this.#findStarts(0, count);
    for (let at = end; at < 2 * end; at += 2) partners[ends[pairs[at]!]!++] = pairs[at + 1]!;
  }

  #findStarts(side: 0 | 1, count: number): void {
    const starts = this.ends.fill(0, 0, count + 1);
    for (let at = side; at < this.#pairsEnd; at += 2) starts[this.#pairs[at]! + 1]!++;
    for (let index = 1; index < count; index++) starts[index]! += starts[index - 1]!;
  }
}
