import type { Drawing } from "@cosmic/render";
import { extentOf } from "@cosmic/render/internal";
import type { Body } from "../flyers/body.ts";
import type { KindInfo } from "../flyers/kinds.ts";
import { boundingRadius } from "../flyers/outlines.ts";
import { lengthOf } from "../geometry/collider.ts";
import type { FlyerTable } from "../world/flyer-table.ts";
import type { Viewport } from "./viewport.ts";

/** A body is always drawn if it is within twice its size, and this, of the picture. */
const MARGIN = 100;
/** Bodies this near the picture are measured in the first frame, and then every few. */
const NEAR = 400;
const NEAR_EVERY = 16;
/** How many of each kind's other bodies are measured in a frame, in turn. */
const FAR_SAMPLES = 32;

interface KindRecord {
  /** The farthest that any of its pictures has reached from its body. */
  reach: number;
  /** Frames between two measurements of a body that is far away. */
  farEvery: number;
  /** Counts its bodies in this frame. */
  seen: number;
}

/**
 * Spares a camera from drawing the bodies that it cannot see. Only drawing a body shows how large
 * its picture is, so a sample is measured in each frame, and each kind is given room for the
 * largest picture that it has drawn.
 */
export class Culler {
  readonly #records = new WeakMap<KindInfo, KindRecord>();
  #byIndex: KindRecord[] = [];
  #viewport: Viewport | undefined;
  #frame = -1;
  #isSample = false;

  begin(table: FlyerTable, viewport: Viewport): void {
    this.#viewport = viewport;
    this.#frame++;
    this.#byIndex = table.known.all.map((kind) => {
      const reach = this.#records.get(kind)?.reach ?? 0;
      const record = { reach, farEvery: Math.ceil(table.countOf(kind) / FAR_SAMPLES), seen: 0 };
      this.#records.set(kind, record);
      return record;
    });
  }

  /** Whether to ask a body for its drawing, either to show it or to measure it. */
  wants(body: Body, kind: KindInfo): boolean {
    const record = this.#byIndex[kind.index]!;
    const turn = record.seen++ + this.#frame;
    const beyond = this.#beyond(body, kind);
    const isNear = beyond <= NEAR && (this.#frame === 0 || turn % NEAR_EVERY === 0);
    this.#isSample = isNear || turn % record.farEvery === 0;
    return this.#isSample || beyond <= Math.max(record.reach, MARGIN);
  }

  /** Given the drawing of the body that was just wanted, says whether it may be in the picture. */
  shows(body: Body, kind: KindInfo, drawing: Drawing): boolean {
    if (!this.#isSample) return true;
    const record = this.#byIndex[kind.index]!;
    const reach = reachOf(drawing) - 2 * boundingRadius(body, kind.outline);
    if (reach > record.reach) record.reach = reach;
    return this.#beyond(body, kind) <= Math.max(record.reach, MARGIN);
  }

  #beyond(body: Body, kind: KindInfo): number {
    return this.#viewport!.distanceTo(body) - 2 * boundingRadius(body, kind.outline);
  }
}

/** How far a drawing's paint can reach on the map from its origin. */
function reachOf(drawing: Drawing): number {
  if (!drawing) return 0;
  if (!("type" in drawing))
    return drawing.reduce<number>((most, part) => Math.max(most, reachOf(part)), 0);
  if (!("placement" in drawing)) return extentOf(drawing);
  const { x = 0, y = 0, scale = 1, parallax } = drawing.placement;
  if (drawing.type === "hud") return 0;
  if (parallax !== undefined) return Number.POSITIVE_INFINITY;
  return lengthOf(x, y) + Math.abs(scale) * reachOf(drawing.drawing);
}
