import type { Point, Space } from "@cosmic/math";
import { SlotStack } from "../contacts/slot-stack.ts";
import type { Body } from "../flyers/body.ts";
import type { Flyer } from "../flyers/flyer.ts";
import type { Handouts } from "../world/handouts.ts";
import type { BodyTree } from "./body-tree.ts";
import { searchNearest } from "./nearest-search.ts";
import type { Placements } from "./placements.ts";

/** A ray that laps the torus more often than this is tried against every body. */
const MOST_PIECES = 64;

const hits: SlotStack = /* @__PURE__ */ new SlotStack();

/** Narrows the bodies of one kind down to those that a query must test. */
export class BodySearch {
  readonly placements: Placements;
  /** The slots of the kind's bodies, oldest first. */
  members: readonly number[];
  /** Without a tree, every member is a candidate. */
  tree: BodyTree | undefined;
  readonly #flyers: readonly Flyer[];
  readonly #handouts: Handouts;

  constructor(
    flyers: readonly Flyer[],
    members: readonly number[],
    placements: Placements,
    handouts: Handouts,
  ) {
    this.#flyers = flyers;
    this.members = members;
    this.placements = placements;
    this.#handouts = handouts;
  }

  body(slot: number): Body {
    return this.#flyers[slot] as Body;
  }

  /** Gives a slot's body, and notes that a game's code has it and so may move it. */
  handOut(slot: number): Body {
    this.#handouts.add(slot);
    return this.body(slot);
  }

  /** The slots that may touch a box, oldest first. The stack is good until the next search. */
  inBox(center: Point, reachX: number, reachY: number): SlotStack {
    hits.count = 0;
    if (!this.tree || !Number.isFinite(center.x + center.y + reachX + reachY)) return this.#all();
    this.tree.boxSearch.collect(center, Math.max(reachX, 0), Math.max(reachY, 0), hits);
    return inOrder();
  }

  /** The slots that may touch a line, oldest first. */
  alongLine(from: Point, travel: Point, { wraps, width, height }: Space): SlotStack {
    hits.count = 0;
    // A piece that is no longer than the map can only meet the nearest copies of a body.
    const laps = Math.max(Math.abs(travel.x) / width, Math.abs(travel.y) / height);
    const pieces = wraps ? Math.floor(laps) + 1 : 1;
    const isPlaced = Number.isFinite(from.x + from.y + laps);
    if (!this.tree || !isPlaced || pieces > MOST_PIECES) return this.#all();
    const [x, y] = [travel.x / pieces, travel.y / pieces];
    for (let piece = 0.5; piece < pieces; piece++) {
      const middle = { x: from.x + x * piece, y: from.y + y * piece };
      this.tree.boxSearch.collect(middle, Math.abs(x) / 2, Math.abs(y) / 2, hits, travel);
    }
    return inOrder();
  }

  /** The slot with the least `distanceOf`, the oldest among equals, or -1. */
  nearest(to: Point, distanceOf: (slot: number) => number): number {
    if (this.tree && Number.isFinite(to.x + to.y)) return searchNearest(this.tree, to, distanceOf);
    let best = -1;
    let least = Number.POSITIVE_INFINITY;
    for (const slot of this.members) {
      const distance = distanceOf(slot);
      if (distance < least) [best, least] = [slot, distance];
    }
    return best;
  }

  #all(): SlotStack {
    for (const slot of this.members) hits.push(slot);
    return hits;
  }
}

/** Sorts the hits, and drops any that were found both ways round the torus. */
function inOrder(): SlotStack {
  hits.sortFrom(0);
  const { slots, count } = hits;
  let kept = Math.min(count, 1);
  for (let at = 1; at < count; at++) if (slots[at] !== slots[kept - 1]) slots[kept++] = slots[at]!;
  hits.count = kept;
  return hits;
}
