import { type Point, type Space, Vector } from "@cosmic/math";
import { type Body, poseFault } from "../flyers/body.ts";
import type { Kind } from "../flyers/flyer.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import type { Cast } from "../world/cast.ts";
import { Gauge, Hits } from "./circles.ts";
import { CircleContact, type Contact } from "./contact.ts";
import { circleForm, type Form, formOf } from "./form.ts";
import { Neighborhood } from "./neighborhood.ts";

/** A troupe this small is a single cell: sorting it would cost more than it saves. */
const ONE_CELL = 16;
const NO_POSES = /* @__PURE__ */ new Float64Array(0);

/**
 * Answers the questions asked during `interact`. Nothing is indexed until someone asks about it,
 * so bodies that ignore each other cost nothing, however closely they are piled.
 */
export class Contacts {
  isOpen = false;
  readonly #cast: Cast;
  readonly #space: Space;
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
    this.#space = space;
    this.#gauge = new Gauge(space);
  }

  /** Notes where everyone stands, so that moving a body cannot change this phase's contacts. */
  open(): void {
    const { flyers, kinds, size } = this.#cast;
    if (this.#poses.length < 3 * size) this.#poses = new Float64Array(4 * size + 32);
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
    this.#pairedKind = undefined;
    this.isOpen = true;
  }

  #noteForm(body: Body, slot: number): number {
    const form = formOf(body);
    this.#forms[slot] = form;
    return form.reach;
  }

  close(): void {
    this.isOpen = false;
  }

  each(body: Body, kind: Kind<Body>, handler: (other: Body, contact: Contact) => void): void {
    if (!this.isOpen) throw new Error("contacts can only be asked for during interact");
    const cast = this.#cast;
    const slot = cast.slotOf(body);
    if (slot < 0 || slot >= cast.size || cast.leaving[slot]) return;
    const hits = this.#hits;
    const first = hits.count;
    // In a crowd, one question is asked thousands of times running and is a look-up.
    const isListed = kind === this.#pairedKind && this.#paired!.partners(slot, hits);
    if (!isListed) this.#gather(kind, slot, this.#poses, 3 * slot);
    if (hits.count > first) this.#tell(slot, first, handler);
  }

  /** The bodies that may touch a circle, oldest first, each as it stood when the phase began. */
  near(kind: Kind<Body>, { x, y }: Point, radius: number): [Body, Point, Form][] {
    const hits = this.#hits;
    const first = hits.count;
    this.#gather(kind, -1, Float64Array.of(x, y, radius), 0);
    hits.sortFrom(first);
    const slots = hits.slots.slice(first, hits.count);
    hits.count = first;
    return slots.map((slot) => [this.#cast.flyers[slot] as Body, this.#at(slot), this.#form(slot)]);
  }

  /** Stacks up the members that touch the circle at `source[at]`, which is `asker`'s if not -1. */
  #gather(kind: Kind<Body>, asker: number, source: Float64Array, at: number): void {
    const troupe = this.#cast.troupe(kind);
    const { slots } = troupe;
    if (slots.length > ONE_CELL) {
      this.#neighborhoods[troupe.index] ??= new Neighborhood(this.#space, this.#gauge);
      const neighborhood = this.#neighborhoods[troupe.index]!;
      if (neighborhood.prepare(this.#encounter, slots, this.#poses, this.#farthest)) {
        if (neighborhood.paired) {
          this.#paired = neighborhood;
          this.#pairedKind = kind;
          if (asker >= 0 && neighborhood.partners(asker, this.#hits)) return;
        } else if (asker >= 0 && troupe.includes(this.#cast.kinds[asker]!)) {
          neighborhood.fromMembers++;
        }
        neighborhood.collect(source, at, this.#hits);
        return;
      }
    }
    this.#gauge.scan(slots, this.#poses, source, at, this.#hits);
  }

  #tell(slot: number, first: number, handler: (other: Body, contact: Contact) => void): void {
    const { flyers, kinds, leaving } = this.#cast;
    const hits = this.#hits;
    const end = hits.count;
    if (end > first + 1) hits.sortFrom(first);
    for (let hit = first; hit < end && !leaving[slot]; hit++) {
      const other = hits.slots[hit]!;
      if (other === slot) continue;
      const shaped = kinds[slot]!.hasForm || kinds[other]!.hasForm;
      const contact = shaped ? this.#formContact(slot, other) : this.#circleContact(slot, other);
      if (contact) handler(flyers[other] as Body, contact);
    }
    hits.count = first;
  }

  #circleContact(slot: number, other: number): Contact {
    const poses = this.#poses;
    const x = poses[3 * slot]!;
    const y = poses[3 * slot + 1]!;
    const awayX = this.#gauge.acrossX(x - poses[3 * other]!);
    const awayY = this.#gauge.acrossY(y - poses[3 * other + 1]!);
    const reach = poses[3 * slot + 2]! + poses[3 * other + 2]!;
    return new CircleContact(x, y, awayX, awayY, reach, slot < other);
  }

  /** Always worked out from the older body's side, so that both sides get the same answer. */
  #formContact(slot: number, other: number): Contact | undefined {
    const [older, younger] = slot < other ? [slot, other] : [other, slot];
    const [first, second] = [this.#form(older), this.#form(younger)];
    const offset = this.#space.offset(this.#at(older), this.#at(younger));
    const touch = (first.touch ?? second.touch)?.(first, second, offset, this.#space);
    if (!touch) return undefined;
    const { travel } = slot === older ? first : second;
    return {
      ...touch,
      normal: slot === older ? touch.normal : new Vector().minus(touch.normal),
      position: this.#space.wrap(this.#at(slot).minus(travel.times(1 - touch.time))),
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
