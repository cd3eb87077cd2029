import { type Point, type Space, Vector } from "@cosmic/math";
import { type Body, poseFault } from "../flyers/body.ts";
import type { Kind } from "../flyers/flyer.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import type { Cast } from "../world/cast.ts";
import { Gauge, Hits } from "./circles.ts";
import { CircleContact, type Circles, type Contact } from "./contact.ts";
import { circleForm, type Form, formOf } from "./form.ts";
import { Neighborhood } from "./neighborhood.ts";

/** A troupe this small is a single cell: sorting it would cost more than it saves. */
const ONE_CELL = 16;
const NO_POSES = /* @__PURE__ */ new Float64Array(0);

/**
 * Answers the questions asked during `interact`. Nothing is indexed until someone asks about it,
 * so bodies that ignore each other cost nothing, however closely they are piled.
 */
export class Contacts implements Circles {
  isOpen = false;
  readonly #cast: Cast;
  readonly space: Space;
  readonly #gauge: Gauge;
  readonly #hits = new Hits();
  readonly #neighborhoods: (Neighborhood | undefined)[] = [];
  /** By slot, as they stood when the phase began: x, y and radius, and any form. */
  #poses = NO_POSES;
  readonly #forms: (Form | undefined)[] = [];
  #farthest = 0;
  #encounter = 0;
  /** The latest kind whose pairs were found already listed. */
  #pairedKind: Kind | undefined;
  #paired: Neighborhood | undefined;

  constructor(cast: Cast, space: Space) {
    this.#cast = cast;
    this.space = space;
    this.#gauge = new Gauge(space);
  }

  /** Notes where everyone stands, so that moving a body cannot change this phase's contacts. */
  open(): void {
    const { flyers, kinds, size } = this.#cast;
    if (this.#poses.length <= 3 * size)
      this.#poses = new Float64Array(3 * (size + (size >> 2) + 16));
    const poses = this.#poses;
    let farthest = 0;
    for (let slot = 0; slot < size; slot++) {
      const kind = kinds[slot]!;
      if (!kind.isBody) continue;
      const body = flyers[slot] as Body;
      const { x, y } = body;
      const radius = kind.hasForm ? this.#noteForm(body, slot) : body.radius;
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

  #noteForm(body: Body, slot: number): number {
    const form = formOf(body);
    this.#forms[slot] = form;
    return form.reach;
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
    const { flyers, actor } = this.#cast;
    if (kind === this.#pairedKind && body === flyers[actor] && this.#paired!.isAlone(actor)) return;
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
  near(kind: Kind<Body>, { x, y }: Point, radius: number): [Body, Point, Form][] {
    const hits = this.#hits;
    const first = hits.count;
    this.#poses.set([x, y, radius], 3 * this.#cast.size);
    this.#find(undefined, kind);
    const slots = [...hits.slots.subarray(first, hits.count)];
    hits.count = first;
    return slots.map((slot) => [this.#cast.flyers[slot] as Body, this.#at(slot), this.#form(slot)]);
  }

  /**
   * Stacks up the slots that may touch a body, oldest first, and gives its own. With no body, it
   * uses the spare slot after the cast. Being one long method keeps it from being inlined into
   * `each`, which would then be too large to inline itself.
   */
  #find(body: Body | undefined, kind: Kind<Body>): number {
    if (!this.isOpen) throw new Error("contacts can only be asked for during interact");
    const cast = this.#cast;
    const slot = body ? cast.slotOf(body) : cast.size;
    if (body && (slot < 0 || slot >= cast.size)) return slot;
    const hits = this.#hits;
    const first = hits.count;
    // In a crowd, one question is asked thousands of times running and is a look-up.
    if (kind !== this.#pairedKind || !this.#paired!.partners(slot, hits)) {
      const troupe = cast.troupe(kind);
      const { slots } = troupe;
      if (!troupe.areBodies || (body && !cast.kinds[slot]!.isBody)) {
        throw new TypeError(
          `only bodies touch, but ${body?.constructor.name ?? "a query"} asked about ${kind.name}`,
        );
      }
      let neighborhood: Neighborhood | undefined;
      if (slots.length > ONE_CELL) {
        this.#neighborhoods[troupe.index] ??= new Neighborhood(this.space, this.#gauge);
        neighborhood = this.#neighborhoods[troupe.index];
      }
      if (!neighborhood?.prepare(this.#encounter, slots, this.#poses, this.#farthest)) {
        this.#gauge.scan(slots, this.#poses, slot, hits);
      } else if (neighborhood.paired && neighborhood.partners(slot, hits)) {
        this.#paired = neighborhood;
        this.#pairedKind = kind;
      } else {
        if (body && troupe.includes(cast.kinds[slot]!)) neighborhood.fromMembers++;
        neighborhood.collect(this.#poses, slot, hits);
      }
    }
    if (hits.count > first + 1) hits.sortFrom(first);
    return slot;
  }

  #contact(slot: number, other: number): Contact | undefined {
    const { kinds, leaving } = this.#cast;
    if (other === slot || leaving[slot]) return undefined;
    if (kinds[slot]!.hasForm || kinds[other]!.hasForm) return this.#formContact(slot, other);
    return new CircleContact(this, this.#encounter, slot, other);
  }

  circleAt(slot: number, encounter: number): [center: Vector, radius: number] {
    if (encounter !== this.#encounter)
      throw new Error("a contact must be read during its own step");
    return [this.#at(slot), this.#poses[3 * slot + 2]!];
  }

  /** Always worked out from the older body's side, so that both sides get the same answer. */
  #formContact(slot: number, other: number): Contact | undefined {
    const [older, younger] = slot < other ? [slot, other] : [other, slot];
    const [first, second] = [this.#form(older), this.#form(younger)];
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

  #form(slot: number): Form {
    if (this.#cast.kinds[slot]!.hasForm) return this.#forms[slot]!;
    return circleForm(this.#poses[3 * slot + 2]!);
  }
}
