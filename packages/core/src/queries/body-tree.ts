import { type Space, wrap } from "@cosmic/math";
import { GRAZING } from "../geometry/collider.ts";
import { BoxSearch } from "./box-search.ts";
import type { Placements } from "./placements.ts";
import { TreeNodes } from "./tree-nodes.ts";

const LEAF_SIZE = 16;
/** Beyond this depth a node is halved by count, so no spacing of bodies can make the tree deep. */
const DEEPEST_SPLIT = 48;
/** If more than this share of the bodies have moved, building is quicker than following them. */
const RESTLESS = 1 / 8;

/**
 * A k-d tree of the bodies of one kind, which adapts to crowds, outliers and mixed sizes alike.
 * A body that moves a little stretches its leaf. One that jumps becomes a stray, kept in a list
 * after the leaves' items, until there are enough to make building the tree again worthwhile.
 */
export class BodyTree {
  readonly space: Space;
  readonly boxSearch: BoxSearch = new BoxSearch(this);
  nodes: TreeNodes = new TreeNodes(0);
  /** Leaf by leaf, and then the strays: x and y on the map, and the body's reach along each. */
  items = new Float64Array(0);
  slots = new Int32Array(0);
  strayStart = 0;
  strayEnd = 0;
  /** No centre that was wrapped was further than this from the origin, which bounds the error. */
  farthest = 0;
  readonly #source: Placements;
  #members: readonly number[] = [];
  /** How many moves it has followed since it was built. Each may have loosened a leaf. */
  #moves = 0;
  /** By slot: the place of its item, or -1. */
  #places = new Int32Array(0);
  /** By place: its leaf. */
  #leaves = new Int32Array(0);
  /** By slot: its item again, so that a pass over the bodies reads memory in order. */
  #unsorted = new Float64Array(0);
  /** While building: the slots in the tree's order, and the region to split. */
  #order = new Int32Array(0);
  readonly #region = new Float64Array(4);
  readonly #moved = new Float64Array(4);
  readonly #tracker: { verifyAll(): void };

  constructor(space: Space, source: Placements, tracker: { verifyAll(): void }) {
    this.#tracker = tracker;
    this.space = space;
    this.#source = source;
  }

  /** Makes it right for a new phase. Scenery keeps its tree, and a restless crowd gets a new one. */
  renew(members: readonly number[]): void {
    this.#members = members;
    let isKept = members.length === this.strayStart && this.#moves <= members.length;
    for (let member = 0, moved = 0; isKept && member < members.length; member++) {
      const slot = members[member]!;
      if (this.hasMoved(slot)) {
        this.follow(slot);
        moved++;
      }
      isKept = this.#has(slot) && moved <= LEAF_SIZE + member * RESTLESS;
    }
    if (!isKept) this.#build();
  }

  #build(): void {
    const members = this.#members;
    const count = members.length;
    this.#reserve(count, members[count - 1]! + 1);
    this.#places.fill(-1);
    this.farthest = this.#moves = 0;
    for (let member = 0; member < count; member++) {
      const slot = members[member]!;
      this.#read(slot, this.#unsorted, 4 * slot);
      this.#order[member] = slot;
    }
    this.nodes.count = 0;
    this.strayStart = this.strayEnd = count;
    this.#splitTightly(0, count, -1, 0);
  }

  /** More than the error that wrapping and adding can make in a search with numbers of some size. */
  tolerance(size: number): number {
    return GRAZING + (this.farthest + this.space.width + this.space.height + size) * 1e-12;
  }

  #reserve(count: number, slotCount: number): void {
    if (this.#places.length < slotCount) {
      this.#places = new Int32Array(Math.ceil(1.25 * slotCount));
      this.#unsorted = new Float64Array(4 * this.#places.length);
    }
    if (this.#order.length >= count) return;
    const capacity = Math.ceil(1.25 * count);
    const withStrays = capacity + mostStrays(capacity);
    this.#order = new Int32Array(capacity);
    this.#leaves = new Int32Array(capacity);
    this.items = new Float64Array(4 * withStrays);
    this.slots = new Int32Array(withStrays);
    this.nodes = new TreeNodes(2 * capacity);
  }

  /** Reads a body's item. One whose place or size is not finite is made to reach everywhere. */
  #read(slot: number, into: Float64Array, at: number): void {
    this.#source.measure(slot, into, at);
    const { width, height, wraps } = this.space;
    const x = into[at]!;
    const y = into[at + 1]!;
    const isSized = into[at + 2]! + into[at + 3]! >= 0;
    if (isSized && x >= 0 && x < width && y >= 0 && y < height) return;
    const isPlaced = Number.isFinite(x + y);
    if (isSized && isPlaced && !wraps) return;
    if (!(isSized && isPlaced)) into[at + 2] = into[at + 3] = Infinity;
    if (!isPlaced) {
      into[at] = into[at + 1] = 0;
    } else if (wraps) {
      this.farthest = Math.max(this.farthest, Math.abs(x) + Math.abs(y));
      into[at] = wrap(x, width);
      into[at + 1] = wrap(y, height);
    }
  }

  /** Makes a node of some items, having first shrunk the region to fit them. */
  #splitTightly(start: number, end: number, parent: number, depth: number): number {
    const region = this.#region;
    const order = this.#order;
    const unsorted = this.#unsorted;
    const outer = [...region];
    for (let axis = 0; axis < 2; axis++) {
      let low = unsorted[4 * order[start]! + axis]!;
      let high = low;
      for (let place = start; place < end; place++) {
        const center = unsorted[4 * order[place]! + axis]!;
        if (center < low) low = center;
        if (center > high) high = center;
      }
      region[axis] = low;
      region[2 + axis] = high;
    }
    const node = this.#split(start, end, parent, depth, true);
    region.set(outer);
    return node;
  }

  /** Makes a node of the items in the region, which it halves along its longer side. */
  #split(start: number, end: number, parent: number, depth: number, isTight: boolean): number {
    if (end - start <= LEAF_SIZE) return this.#leaf(start, end, parent);
    const region = this.#region;
    const axis = region[3]! - region[1]! > region[2]! - region[0]! ? 1 : 0;
    const low = region[axis]!;
    const high = region[2 + axis]!;
    const cut = low / 2 + high / 2;
    let middle = depth < DEEPEST_SPLIT ? this.#partition(start, end, axis, cut) : start;
    if (middle === start || middle === end) {
      if (!isTight) return this.#splitTightly(start, end, parent, depth);
      middle = (start + end) >> 1;
    }
    const node = this.nodes.add(parent);
    region[2 + axis] = cut;
    this.#split(start, middle, node, depth + 1, false);
    region[2 + axis] = high;
    region[axis] = cut;
    this.nodes.join(node, this.#split(middle, end, node, depth + 1, false), axis);
    region[axis] = low;
    return node;
  }

  /** Puts the items below a cut first. It has no branch, since the processor could not guess one. */
  #partition(start: number, end: number, axis: number, cut: number): number {
    const order = this.#order;
    const unsorted = this.#unsorted;
    let middle = start;
    for (let place = start; place < end; place++) {
      const slot = order[place]!;
      order[place] = order[middle]!;
      order[middle] = slot;
      middle += +(unsorted[4 * slot + axis]! < cut);
    }
    return middle;
  }

  #leaf(start: number, end: number, parent: number): number {
    const { items, slots, nodes } = this;
    const node = nodes.add(parent);
    let oldest = this.#places.length;
    for (let place = start; place < end; place++) {
      const slot = this.#order[place]!;
      copyItem(this.#unsorted, slot, items, place);
      slots[place] = slot;
      this.#places[slot] = place;
      this.#leaves[place] = node;
      if (slot < oldest) oldest = slot;
    }
    nodes.oldest[node] = oldest;
    nodes.fill(node, items, start, end);
    return node;
  }

  #has(slot: number): boolean {
    return slot < this.#places.length && this.#places[slot]! >= 0;
  }

  /** Whether a flyer is one of the tree's, and is no longer where the tree has it. */
  hasMoved(slot: number): boolean {
    const items = this.#unsorted;
    const at = 4 * slot;
    if (!this.#has(slot) || this.#source.isAt(slot, items, at)) return false;
    // The item of a body that is off the map has been wrapped.
    const moved = this.#moved;
    this.#read(slot, moved, 0);
    if (moved[0] !== items[at] || moved[1] !== items[at + 1]) return true;
    return moved[2] !== items[at + 2] || moved[3] !== items[at + 3];
  }

  /** Follows a body of which `hasMoved` has just been true. */
  follow(slot: number): void {
    const place = this.#places[slot]!;
    const { items, nodes } = this;
    const moved = this.#moved;
    const jump =
      Math.abs(moved[0]! - items[4 * place]!) + Math.abs(moved[1]! - items[4 * place + 1]!);
    copyItem(moved, 0, items, place);
    copyItem(moved, 0, this.#unsorted, slot);
    this.#moves++;
    const leaf = place < this.strayStart ? this.#leaves[place]! : -1;
    if (leaf >= 0 && jump <= nodes.girth(leaf) + moved[2]! + moved[3]!) {
      nodes.stretch(leaf, items, place);
      return;
    }
    // The root's reach says which seams a search must cross, so it covers the strays too.
    nodes.stretch(0, items, place);
    if (leaf < 0) return;
    if (this.strayEnd - this.strayStart >= mostStrays(this.strayStart)) {
      // Building reads every body afresh, which would hide one that had moved unseen.
      this.#tracker.verifyAll();
      this.#build();
      return;
    }
    // NaN fails every test, so the leaf passes over the item that is left behind.
    items[4 * place] = Number.NaN;
    copyItem(moved, 0, items, this.strayEnd);
    this.slots[this.strayEnd] = slot;
    this.#places[slot] = this.strayEnd++;
  }
}

/** Balances what each query pays to try the strays against what building again costs. */
function mostStrays(count: number): number {
  return Math.ceil(4 * Math.sqrt(count));
}

function copyItem(from: Float64Array, place: number, to: Float64Array, newPlace: number): void {
  to[4 * newPlace] = from[4 * place]!;
  to[4 * newPlace + 1] = from[4 * place + 1]!;
  to[4 * newPlace + 2] = from[4 * place + 2]!;
  to[4 * newPlace + 3] = from[4 * place + 3]!;
}
