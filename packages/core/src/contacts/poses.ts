import { cosDeg, type Space, shortest, sinDeg, Vector } from "@cosmic/math";
import { type Body, poseFault } from "../flyers/body.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import { IS_BODY, IS_SHAPED, IS_SWEPT } from "../flyers/kinds.ts";
import { type Outline, piecesOf } from "../flyers/outlines.ts";
import type { BoxBody, PolygonBody } from "../flyers/shaped-bodies.ts";
import {
  boxCorners,
  type Collider,
  circleCollider,
  lengthOf,
  TOUCHING,
  turnedCollider,
  turnedPieces,
  withTravel,
} from "../geometry/collider.ts";
import type { FlyerTable } from "../world/flyer-table.ts";
import { Travels } from "./travels.ts";

const NONE = /* @__PURE__ */ new Float64Array(0);
/** Three numbers describe each body that is more than a circle where it stands. */
const DETAILS = 3;

/**
 * Where every body stood when `interact` began, by slot, so that moving a body cannot change that
 * phase's contacts. Outlines are turned only if something comes near them.
 */
export class Poses {
  /** x, y, and the radius that holds the outline and its path. */
  circles: Float64Array = NONE;
  /** No body reaches further than this from the origin, which bounds rounding errors. */
  farthest = 0;
  /** Goes up each time that poses are captured, so that caches can tell when they are stale. */
  generation = 0;
  readonly travels: Travels;
  readonly #table: FlyerTable;
  #travel: Float64Array = NONE;
  readonly #pieces: (readonly Collider[])[] = [];
  /**
   * For a box: half its width and height, and its angle. For a polygon: where its corners begin
   * and end, and its angle. For a circle: its radius, first.
   */
  #details: Float64Array = NONE;
  #corners: Float64Array = NONE;
  #cornersEnd = 0;
  readonly #colliders: (Collider | undefined)[] = [];
  /** The slots that have a collider. */
  readonly #turned: number[] = [];

  constructor(table: FlyerTable) {
    this.#table = table;
    this.travels = new Travels(table);
  }

  capture(): void {
    const { flyers, flags, kinds, size } = this.#table;
    this.#reset(size);
    if (this.#table.traits & IS_SWEPT) this.#travel = this.travels.bySlot();
    const { circles } = this;
    let farthest = 0;
    for (let slot = 0; slot < size; slot++) {
      if ((flags[slot]! & IS_BODY) === 0) continue;
      const body = flyers[slot] as Body;
      const { x, y } = body;
      circles[3 * slot] = x;
      circles[3 * slot + 1] = y;
      if ((flags[slot]! & IS_SHAPED) === 0) circles[3 * slot + 2] = body.radius;
      else this.#captureOutline(body, kinds[slot]!.outline, slot);
      const radius = circles[3 * slot + 2]!;
      const extent = Math.abs(x) + Math.abs(y) + radius;
      if (!(extent < Number.POSITIVE_INFINITY && radius >= 0)) {
        throw new FlyerError(
          kinds[slot]!.name,
          "interact",
          poseFault(body) ?? "its outline is not finite",
        );
      }
      if (extent > farthest) farthest = extent;
    }
    this.farthest = farthest;
  }

  #reset(size: number): void {
    if (this.circles.length < 3 * size)
      this.circles = new Float64Array(3 * (size + (size >> 2) + 16));
    while (this.#turned.length > 0) this.#colliders[this.#turned.pop()!] = undefined;
    this.#cornersEnd = 0;
    this.generation++;
  }

  #captureOutline(body: Body, outline: Outline, slot: number): void {
    if (this.#details.length < this.circles.length) {
      this.#details = new Float64Array(this.circles.length);
    }
    const details = this.#details;
    const at = DETAILS * slot;
    let reach: number;
    if (outline === "circle") {
      reach = details[at] = body.radius;
    } else {
      if (outline === "box") {
        details[at] = (body as BoxBody).width / 2;
        details[at + 1] = (body as BoxBody).height / 2;
        reach = lengthOf(details[at]!, details[at + 1]!);
      } else if (outline === "polygon") {
        details[at] = this.#cornersEnd;
        reach = this.#captureCorners(body as PolygonBody);
        details[at + 1] = this.#cornersEnd;
      } else {
        const { colliders, boundingRadius } = piecesOf(body);
        this.#pieces[slot] = colliders;
        reach = boundingRadius;
      }
      details[at + 2] = body.angle;
      if (!Number.isFinite(body.angle)) reach = Number.NaN;
    }
    if (this.#table.flags[slot]! & IS_SWEPT) {
      reach += lengthOf(this.#travel[2 * slot]!, this.#travel[2 * slot + 1]!);
    }
    // Turning can lengthen a corner by a rounding error.
    this.circles[3 * slot + 2] = reach * (1 + 1e-12) + TOUCHING;
  }

  /** Appends a polygon's corners, and gives the distance to the farthest. */
  #captureCorners({ corners }: PolygonBody): number {
    let end = this.#cornersEnd;
    if (this.#corners.length < end + 2 * corners.length) {
      const larger = new Float64Array(2 * (end + 2 * corners.length));
      larger.set(this.#corners);
      this.#corners = larger;
    }
    const pool = this.#corners;
    let square = 0;
    for (let at = 0; at < corners.length; at++) {
      const { x, y } = corners[at]!;
      pool[end++] = x;
      pool[end++] = y;
      square = Math.max(square, x * x + y * y);
    }
    this.#cornersEnd = end;
    return Math.sqrt(square);
  }

  center(slot: number): Vector {
    return new Vector(this.circles[3 * slot]!, this.circles[3 * slot + 1]!);
  }

  /** The same bits as `space.offset` between two centres. */
  offset(from: number, to: number, { wraps, width, height }: Space): Vector {
    const x = this.circles[3 * to]! - this.circles[3 * from]!;
    const y = this.circles[3 * to + 1]! - this.circles[3 * from + 1]!;
    return new Vector(wraps ? shortest(x, width) : x, wraps ? shortest(y, height) : y);
  }

  reach(slot: number): number {
    return this.circles[3 * slot + 2]!;
  }

  /** How far a body reaches from its centre along x, for axis 0, or along y, for axis 1. */
  reachAlong(slot: number, axis: 0 | 1): number {
    const flags = this.#table.flags[slot]!;
    if ((flags & IS_SHAPED) === 0) return this.reach(slot);
    const at = DETAILS * slot;
    const { outline } = this.#table.kinds[slot]!;
    const details = this.#details;
    const isUpright = outline === "box" && details[at + 2] === 0;
    if (!isUpright && outline !== "circle") return this.reach(slot);
    const half = Math.abs(details[isUpright ? at + axis : at]!);
    if ((flags & IS_SWEPT) === 0) return half + TOUCHING;
    return (Math.abs(this.#travel[2 * slot + axis]!) + half) * (1 + 1e-12) + TOUCHING;
  }

  /** Whether a body is a circle, and has no path. */
  isPlain(slot: number): boolean {
    return (this.#table.flags[slot]! & IS_SHAPED) === 0;
  }

  collider(slot: number): Collider {
    const colliders = this.#colliders;
    while (colliders.length <= slot) colliders.push(undefined);
    if (!colliders[slot]) {
      colliders[slot] = this.#table.flags[slot]! & IS_SWEPT ? this.#sweep(slot) : this.#turn(slot);
      this.#turned.push(slot);
    }
    return colliders[slot];
  }

  #sweep(slot: number): Collider {
    const x = this.#travel[2 * slot]!;
    const y = this.#travel[2 * slot + 1]!;
    if (this.#table.kinds[slot]!.outline !== "circle") return withTravel(this.#turn(slot), x, y);
    return circleCollider(this.#details[DETAILS * slot]!, x, y);
  }

  #turn(slot: number): Collider {
    const { outline } = this.#table.kinds[slot]!;
    if (outline === "circle") return circleCollider(this.reach(slot));
    const first = this.#details[DETAILS * slot]!;
    const second = this.#details[DETAILS * slot + 1]!;
    const third = this.#details[DETAILS * slot + 2]!;
    if (outline === "pieces")
      return turnedPieces(this.#pieces[slot]!, cosDeg(third), sinDeg(third));
    const corners = outline === "box" ? boxCorners(first, second) : this.#cornersIn(first, second);
    if (third === 0) return turnedCollider(corners, 1, 0);
    return turnedCollider(corners, cosDeg(third), sinDeg(third));
  }

  #cornersIn(start: number, end: number): number[] {
    const corners: number[] = [];
    for (let at = start | 0; at < end; at++) corners.push(this.#corners[at]!);
    return corners;
  }
}
