import type { Point } from "@cosmic/math";
import type { Contacts } from "../contacts/contacts.ts";
import { Body } from "../flyers/body.ts";
import type { Kind } from "../flyers/flyer.ts";
import type { KindIndex } from "../world/kind-index.ts";
import { type Simulation, simulationBehind } from "../world/simulation.ts";
import type { Census } from "../world/step.ts";
import { BodySearch } from "./body-search.ts";
import { BodyTree } from "./body-tree.ts";
import { CircleGrid } from "./circle-grid.ts";
import { MoveTracker } from "./move-tracker.ts";
import { CapturedPlacements, LivePlacements } from "./placements.ts";

/** Testing each of a few bodies is quicker than an index. Checks raise this to get plain answers. */
export const indexing = { fewBodies: 16 };

/** One kind's indexes, each of which is built only when a query needs it. */
export class SearchCache {
  readonly contacts: Contacts;
  readonly #simulation: Simulation;
  readonly #index: KindIndex;
  readonly #search: BodySearch;
  #tree: BodyTree | undefined;
  #grid: CircleGrid | undefined;
  readonly #treeTracker: MoveTracker;
  readonly #gridTracker: MoveTracker;

  constructor(simulation: Simulation, index: KindIndex, isLive: boolean) {
    const { table, contacts, handouts } = simulation;
    const placements = isLive
      ? new LivePlacements(table.flyers, table.kinds)
      : new CapturedPlacements(contacts.poses);
    this.contacts = contacts;
    this.#simulation = simulation;
    this.#index = index;
    this.#search = new BodySearch(table.flyers, [], placements, handouts);
    this.#treeTracker = new MoveTracker(simulation, index, isLive);
    this.#gridTracker = new MoveTracker(simulation, index, isLive);
  }

  /** A search that can answer any query. */
  search(): BodySearch {
    const search = this.#search;
    search.members = this.#index.slots;
    search.tree = undefined;
    if (!this.#isWorthIndexing()) return search;
    this.#tree ??= new BodyTree(this.#simulation.space, search.placements, this.#treeTracker);
    if (this.#treeTracker.isStale()) this.#tree.renew(search.members);
    else this.#treeTracker.catchUp(this.#tree);
    this.#treeTracker.mark();
    search.tree = this.#tree;
    return search;
  }

  /** The answer to `within`, if a grid of circles can give it. */
  circlesWithin(center: Point, reach: number): Body[] | undefined {
    if (!(this.#index.areCircles && this.#isWorthIndexing() && reach > 0)) return undefined;
    const search = this.#search;
    this.#grid ??= new CircleGrid(this.#simulation.space, search.placements);
    if (this.#gridTracker.isStale()) this.#grid.build(this.#index.slots, reach);
    else this.#gridTracker.catchUp(this.#grid);
    this.#gridTracker.mark();
    const own = center instanceof Body ? this.#simulation.table.slotOf(center) : -1;
    const hits = this.#grid.within(center, reach, own);
    if (!hits) return undefined;
    const { slots, count } = hits;
    const found = new Array<Body>(count);
    for (let at = 0; at < count; at++) found[at] = search.body(slots[at]!);
    this.#simulation.handouts.addEach(hits);
    return found;
  }

  #isWorthIndexing(): boolean {
    return this.#index.slots.length > indexing.fewBodies && this.#index.areBodies;
  }
}

/** A search of where the bodies of a kind are now. */
export function liveSearch(census: Census, kind: Kind<Body>): BodySearch {
  const simulation = simulationBehind(census);
  return cachedSearch(simulation, simulation.table.indexOf(kind), true).search();
}

/** During `interact`, the indexes of where they were when it began. Otherwise, the live ones. */
export function cacheOf(census: Census, kind: Kind<Body>): SearchCache {
  const simulation = simulationBehind(census);
  const index = simulation.table.indexOf(kind);
  const isLive = !(census === simulation && simulation.contacts.isOpen);
  if (!isLive && !index.areBodies) {
    throw new TypeError(`only bodies touch, but a query asked about ${kind.name}`);
  }
  return cachedSearch(simulation, index, isLive);
}

function cachedSearch(simulation: Simulation, index: KindIndex, isLive: boolean): SearchCache {
  let cache = isLive ? index.liveSearch : index.capturedSearch;
  // A level with another map brings new contacts, and needs new indexes.
  if (cache?.contacts !== simulation.contacts) {
    cache = new SearchCache(simulation, index, isLive);
    index[isLive ? "liveSearch" : "capturedSearch"] = cache;
  }
  return cache;
}
