import type { Space } from "@cosmic/math";
import type { Body } from "../flyers/body.ts";
import type { Kind } from "../flyers/flyer.ts";
import { IS_SHAPED, IS_SOLVED } from "../flyers/kinds.ts";
import { GRAZING } from "../geometry/collider.ts";
import { touches } from "../geometry/quick-test.ts";
import type { FlyerTable } from "../world/flyer-table.ts";
import type { Handouts } from "../world/handouts.ts";
import type { KindIndex } from "../world/kind-index.ts";
import { BroadPhase } from "./broad-phase.ts";
import { END } from "./cells.ts";
import { CircleTest } from "./circle-test.ts";
import { CircleContact, ColliderContact, type Contact } from "./contact.ts";
import { APART, MEETING, Partners, UNLISTED } from "./partners.ts";
import { Poses } from "./poses.ts";
import { SlotStack } from "./slot-stack.ts";

/** For a kind with this few bodies, trying each is quicker than sorting them into a grid. */
const FEW_BODIES = 16;

type Handler = (other: Body, contact: Contact) => void;

/**
 * Answers `onContact` during `interact`. Nothing is indexed until someone asks about it, so bodies
 * that ignore each other cost nothing, however closely they are piled.
 */
export class Contacts {
  isOpen = false;
  readonly poses: Poses;
  readonly #table: FlyerTable;
  readonly #handouts: Handouts;
  readonly #space: Space;
  readonly #circleTest: CircleTest;
  readonly #hits = new SlotStack();
  readonly #broadPhases: (BroadPhase | undefined)[] = [];
  /** The latest kind whose pairs were found already listed. */
  #pairedKind: Kind | undefined;
  #partners = new Partners();

  constructor(table: FlyerTable, handouts: Handouts, space: Space) {
    this.#table = table;
    this.#handouts = handouts;
    this.#space = space;
    this.poses = new Poses(table);
    this.#circleTest = new CircleTest(space);
  }

  open(): void {
    this.poses.capture();
    this.#hits.count = 0;
    this.isOpen = true;
  }

  close(): void {
    this.isOpen = false;
    this.#pairedKind = undefined;
  }

  each(body: Body, kind: Kind<Body>, handler: Handler): void {
    const { flyers, current } = this.#table;
    const partners = this.#partners;
    // In a crowd, the commonest question is from a body about its own kind.
    const isPaired = kind === this.#pairedKind && body === flyers[current];
    let link = isPaired ? partners.heads[current]! : UNLISTED;
    if (link === UNLISTED) {
      this.#eachFound(body, kind, handler);
      return;
    }
    partners.questions++;
    for (; link !== END; link = partners.links[link + 1]!) {
      const other = partners.links[link]!;
      const contact = this.#contact(current, other, partners.verdicts, link >> 2);
      if (contact) handler(flyers[other] as Body, contact);
    }
  }

  #eachFound(body: Body, kind: Kind<Body>, handler: Handler): void {
    if (!this.isOpen) throw new Error("contacts can only be asked for during interact");
    const table = this.#table;
    const slot = table.slotOf(body);
    if (slot < 0 || slot >= table.size) return;
    const hits = this.#hits;
    const first = hits.count;
    this.#search(slot, kind);
    hits.sortFrom(first);
    for (let hit = first, end = hits.count; hit < end; hit++) {
      const other = hits.slots[hit]!;
      const contact = this.#contact(slot, other);
      if (contact) handler(table.flyers[other] as Body, contact);
    }
    hits.count = first;
  }

  /** Stacks up the bodies of a kind whose bounding circles touch a slot's. */
  #search(slot: number, kind: Kind<Body>): void {
    const { poses } = this;
    const hits = this.#hits;
    const index = this.#table.indexOf(kind);
    const asker = this.#table.kinds[slot]!;
    if (!index.areBodies || !asker.isBody) {
      throw new TypeError(`only bodies touch, but ${asker.create.name} asked about ${kind.name}`);
    }
    const broadPhase = index.slots.length > FEW_BODIES ? this.#broadPhaseOf(index) : undefined;
    if (!broadPhase?.prepare(index.slots, poses)) {
      this.#circleTest.scan(index.slots, poses.circles, slot, hits);
      return;
    }
    if (index.includes(asker)) broadPhase.partners.questions++;
    broadPhase.collect(slot, hits);
    if (!broadPhase.paired) return;
    this.#partners = broadPhase.partners;
    this.#pairedKind = kind;
  }

  #broadPhaseOf({ index }: KindIndex): BroadPhase {
    this.#broadPhases[index] ??= new BroadPhase(this.#space, this.#circleTest);
    return this.#broadPhases[index];
  }

  #contact(slot: number, other: number, verdicts?: Uint8Array, pair = 0): Contact | undefined {
    if (other === slot || this.#table.isLeaving(slot)) return undefined;
    this.#handouts.add(other);
    const { flags } = this.#table;
    // Two circles need no further test, since the broad phase's is exact for them.
    if (((flags[slot]! | flags[other]!) & IS_SHAPED) === 0) {
      return new CircleContact(this.poses, this.#space, slot, other);
    }
    // A pair of rigid bodies is left to their solver.
    if (flags[slot]! & flags[other]! & IS_SOLVED) return undefined;
    if (!verdicts) return this.#colliderContact(slot, other, false);
    // Both bodies of a listed pair usually ask, and one test serves them both.
    if (verdicts[pair] === APART) return undefined;
    const contact = this.#colliderContact(slot, other, verdicts[pair] === MEETING);
    verdicts[pair] = contact ? MEETING : APART;
    return contact;
  }

  #colliderContact(slot: number, other: number, isKnown: boolean): Contact | undefined {
    const { poses } = this;
    const space = this.#space;
    const first = Math.min(slot, other);
    const second = Math.max(slot, other);
    const offset = poses.offset(first, second, space);
    const areApart =
      !isKnown &&
      (Math.abs(offset.x) > poses.reachAlong(slot, 0) + poses.reachAlong(other, 0) + GRAZING ||
        Math.abs(offset.y) > poses.reachAlong(slot, 1) + poses.reachAlong(other, 1) + GRAZING);
    if (areApart) return undefined;
    const older = poses.collider(first);
    const younger = poses.collider(second);
    const reach = poses.reach(slot) + poses.reach(other);
    if (!isKnown && !touches(older, younger, offset, reach, space)) return undefined;
    const pair = { older, younger, offset, space };
    return new ColliderContact(pair, poses.center(slot), slot < other);
  }
}
