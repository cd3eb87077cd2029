import type { Contacts } from "../contacts/contacts.ts";
import type { Body } from "../flyers/body.ts";
import type { Kind } from "../flyers/flyer.ts";
import { outlineTypeOf } from "../flyers/outlines.ts";
import type { KindIndex } from "../world/kind-index.ts";
import { Simulation, simulationBehind } from "../world/simulation.ts";
import type { Census } from "../world/step.ts";
import { BodySearch } from "./body-search.ts";
import { BodyTree } from "./body-tree.ts";
import { CapturedPlacements, LivePlacements } from "./placements.ts";

/** For a kind with this few bodies, testing each is quicker than keeping a tree. */
const FEW_BODIES = 16;

/** Keeps one kind's search up to date, checking only the bodies that can have moved. */
export class SearchCache {
  readonly contacts: Contacts;
  readonly #simulation: Simulation;
  readonly #index: KindIndex;
  readonly #isLive: boolean;
  readonly #search: BodySearch;
  #tree: BodyTree | undefined;
  #period = -1;
  #revision = -1;
  /** Who was acting at the last query, and where that call's handouts begin in the log. */
  #caller = 0;
  #cursor = 0;

  constructor(simulation: Simulation, index: KindIndex, isLive: boolean) {
    const { table, contacts, handouts } = simulation;
    const placements = isLive
      ? new LivePlacements(table.flyers, table.kinds)
      : new CapturedPlacements(contacts.poses, table.kinds);
    this.contacts = contacts;
    this.#simulation = simulation;
    this.#index = index;
    this.#isLive = isLive;
    this.#search = new BodySearch(table.flyers, [], placements, handouts);
    this.#search.areCircles = index.areCircles;
  }

  refresh(): BodySearch {
    const { table, handouts, space } = this.#simulation;
    const search = this.#search;
    if (this.#period !== handouts.period || this.#revision !== table.revision) {
      this.#period = handouts.period;
      this.#revision = table.revision;
      search.members = this.#index.slots;
      search.tree = undefined;
      if (search.members.length <= FEW_BODIES || !this.#index.areBodies) return search;
      this.#tree ??= new BodyTree(space, search.placements);
      this.#tree.build(search.members);
      search.tree = this.#tree;
    } else if (search.tree && this.#isLive && handouts.mode !== "drawing") {
      this.#update(search.tree);
    }
    if (search.tree && this.#isLive) {
      this.#caller = table.current;
      this.#cursor = handouts.subscribe();
    }
    return search;
  }

  #update(tree: BodyTree): void {
    const { table, handouts } = this.#simulation;
    const { log, listed } = handouts;
    const { members } = this.#search;
    if (!handouts.isCompleteSince(this.#caller) || log.count - this.#cursor > members.length) {
      for (const slot of members) tree.update(slot);
      return;
    }
    for (let slot = this.#caller; slot <= table.current; slot++) tree.update(slot);
    for (let at = this.#cursor; at < log.count; at++) tree.update(log.slots[at]!);
    for (let at = 0; at < listed.length; at++) {
      const index = listed[at]!;
      if (index.listedBy < this.#caller || !index.overlaps(this.#index)) continue;
      for (const slot of index.slots.length < members.length ? index.slots : members) {
        tree.update(slot);
      }
    }
  }
}

/** A search of where the bodies of a kind are now. */
export function liveSearch(census: Census, kind: Kind<Body>): BodySearch {
  const simulation = simulationBehind(census);
  if (simulation) return cachedSearch(simulation, simulation.table.indexOf(kind), true);
  const bodies = census.every(kind);
  const kinds = bodies.map((body) => ({ outline: outlineTypeOf(body) }));
  return new BodySearch(bodies, [...bodies.keys()], new LivePlacements(bodies, kinds));
}

/** During `interact`, a search of where they were when it began, as for contacts. Otherwise, live. */
export function searchOf(census: Census, kind: Kind<Body>): BodySearch {
  if (!(census instanceof Simulation && census.contacts.isOpen)) return liveSearch(census, kind);
  const index = census.table.indexOf(kind);
  if (!index.areBodies)
    throw new TypeError(`only bodies touch, but a query asked about ${kind.name}`);
  return cachedSearch(census, index, false);
}

function cachedSearch(simulation: Simulation, index: KindIndex, isLive: boolean): BodySearch {
  const key = isLive ? "liveSearch" : "capturedSearch";
  let cache = index[key];
  // A level with another map brings new contacts, and needs a new tree.
  if (cache?.contacts !== simulation.contacts) {
    cache = new SearchCache(simulation, index, isLive);
    index[key] = cache;
  }
  return cache.refresh();
}
