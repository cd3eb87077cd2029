import { type Point, type Space, Vector } from "@cosmic/math";
import { type Body, poseFault } from "../flyers/body.ts";
import type { Kind } from "../flyers/flyer.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import { type Collider, circleCollider, colliderOf } from "../geometry/collider.ts";
import type { FlyerTable } from "../world/flyer-table.ts";
import { BroadPhase } from "./broad-phase.ts";
import { CircleTest, Hits } from "./circle-test.ts";
import { CircleContact, type Circles, type Contact } from "./contact.ts";

/** A troupe this small is a single cell: sorting it would cost more than it saves. */
const ONE_CELL = 16;
const NO_POSES = /* @__PURE__ */ new Float64Array(0);

/**
 * Answers the questions asked during `interact`. Nothing is indexed until someone asks about it,
 * so bodies that ignore each other cost nothing, however closely they are piled.
 */
export class Contacts implements Circles {
  isOpen = false;
  readonly #table: FlyerTable;
  readonly space: Space;
  readonly #circleTest: CircleTest;
  readonly #hits = new Hits();
  readonly #broadPhases: (BroadPhase | undefined)[] = [];
  /** By slot, as they stood when the phase began: x, y and radius, and any form. */
  #poses = NO_POSES;
  readonly #colliders: (Collider | undefined)[] = [];
  #farthest = 0;
  #encounter = 0;
  /** The latest kind whose pairs were found already listed. */
  #pairedKind: Kind | undefined;
  #paired: BroadPhase | undefined;

  constructor(table: FlyerTable, space: Space) {
    this.#table = table;
    this.space = space;
    this.#circleTest = new CircleTest(space);
  }

  /** Notes where everyone stands, so that moving a body cannot change this phase's contacts. */
  open(): void {
    const { flyers, kinds, size } = this.#table;
    if (this.#poses.length <= 3 * size)
      this.#poses = new Float64Array(3 * (size + (size >> 2) + 16));
    const poses = this.#poses;
    let farthest = 0;
    for (let slot = 0; slot < size; slot++) {
      const kind = kinds[slot]!;
      if (!kind.isBody) continue;
      const body = flyers[slot] as Body;
      const { x, y } = body;
      const radius = kind.hasCollider ? this.#noteCollider(body, slot) : body.radius;
      const extent = Math.abs(x) + Math.abs(y) + radius;
      if (!(extent < Number.POSITIVE_INFINITY && radius >= 0)) {
        throw new FlyerError(kind.name, "interact", poseFault(body) ?? "its outline is not finite");
      }
      if (extent > farthest) farthest = extent;
      poses[3 * slot] = x;
      poses[3 * slot + 1] = y;
      poses[3 * slot + 2] = radius;
    }
    this.#farthest = farthest;
    this.#hits.count = 0;
    this.#encounter++;
    this.isOpen = true;
  }

  #noteCollider(body: Body, slot: number): number {
    const collider = colliderOf(body);
    this.#colliders[slot] = collider;
    return collider.reach;
  }

  close(): void {
    this.isOpen = false;
    this.#pairedKind = undefined;
  }

  /**
   * Kept small, and the handler is passed no further, so that an engine can inline all of this
   * into the asking flyer and never allocate the handler.
   */
  each(body: Body, kind: Kind<Body>, handler: (other: Body, contact: Contact) => void): void {
    const { flyers, current } = this.#table;
    if (kind === this.#pairedKind && body === flyers[current] && this.#paired!.isAlone(current))
      return;
    const hits = this.#hits;
    const first = hits.count;
    const slot = this.#find(body, kind);
    for (let hit = first, end = hits.count; hit < end; hit++) {
      const other = hits.slots[hit]!;
      const contact = this.#contact(slot, other);
      if (contact) handler(flyers[other] as Body, contact);
    }
    hits.count = first;
  }

  /** The bodies that may touch a circle, oldest first, each as it stood when the phase began. */
  near(kind: Kind<Body>, { x, y }: Point, radius: number): [Body, Point, Collider][] {
    const hits = this.#hits;
    const first = hits.count;
    this.#poses.set([x, y, radius], 3 * this.#table.size);
    this.#find(undefined, kind);
    const slots = [...hits.slots.subarray(first, hits.count)];
    hits.count = first;
    return slots.map((slot) => [
      this.#table.flyers[slot] as Body,
      this.#at(slot),
      this.#collider(slot),
    ]);
  }

  /**
   * Stacks up the slots that may touch a body, oldest first, and gives its own. With no body, it
   * uses the spare slot after the cast. Being one long method keeps it from being inlined into
   * `each`, which would then be too large to inline itself.
   */
  #find(body: Body | undefined, kind: Kind<Body>): number {
    if (!this.isOpen) throw new Error("contacts can only be asked for during interact");
    const table = this.#table;
    const slot = body ? table.slotOf(body) : table.size;
    if (body && (slot < 0 || slot >= table.size)) return slot;
    const hits = this.#hits;
    const first = hits.count;
    // In a crowd, one question is asked thousands of times running and is a look-up.
    if (kind !== this.#pairedKind || !this.#paired!.partners(slot, hits)) {
      const index = table.indexOf(kind);
      const { slots } = index;
      if (!index.areBodies || (body && !table.kinds[slot]!.isBody)) {
        throw new TypeError(
          `only bodies touch, but ${body?.constructor.name ?? "a query"} asked about ${kind.name}`,
        );
      }
      let broadPhase: BroadPhase | undefined;
      if (slots.length > ONE_CELL) {
        this.#broadPhases[index.index] ??= new BroadPhase(this.space, this.#circleTest);
        broadPhase = this.#broadPhases[index.index];
      }
      if (!broadPhase?.prepare(this.#encounter, slots, this.#poses, this.#farthest)) {
        this.#circleTest.scan(slots, this.#poses, slot, hits);
      } else if (broadPhase.paired && broadPhase.partners(slot, hits)) {
        this.#paired = broadPhase;
        this.#pairedKind = kind;
      } else {
        if (body && index.includes(table.kinds[slot]!)) broadPhase.fromMembers++;
        broadPhase.collect(this.#poses, slot, hits);
      }
    }
    if (hits.count > first + 1) hits.sortFrom(first);
    return slot;
  }

  #contact(slot: number, other: number): Contact | undefined {
    const { kinds, leaving } = this.#table;
    if (other === slot || leaving[slot]) return undefined;
    if (kinds[slot]!.hasCollider || kinds[other]!.hasCollider)
      return this.#colliderContact(slot, other);
    return new CircleContact(this, this.#encounter, slot, other);
  }

  circleAt(slot: number, encounter: number): [center: Vector, radius: number] {
    if (encounter !== this.#encounter)
      throw new Error("a contact must be read during its own step");
    return [this.#at(slot), this.#poses[3 * slot + 2]!];
  }

  /** Always worked out from the older body's side, so that both sides get the same answer. */
  #colliderContact(slot: number, other: number): Contact | undefined {
    const [older, younger] = slot < other ? [slot, other] : [other, slot];
    const [first, second] = [this.#collider(older), this.#collider(younger)];
    const offset = this.space.offset(this.#at(older), this.#at(younger));
    const touch = (first.touch ?? second.touch)?.(first, second, offset, this.space);
    if (!touch) return undefined;
    const { travel } = slot === older ? first : second;
    return {
      ...touch,
      normal: slot === older ? touch.normal : new Vector().minus(touch.normal),
      position: this.space.wrap(this.#at(slot).minus(travel.times(1 - touch.time))),
    };
  }

  #at(slot: number): Vector {
    return new Vector(this.#poses[3 * slot]!, this.#poses[3 * slot + 1]!);
  }

  #collider(slot: number): Collider {
    if (this.#table.kinds[slot]!.hasCollider) return this.#colliders[slot]!;
    return circleCollider(this.#poses[3 * slot + 2]!);
  }
}
