import type { Step } from "@cosmic/core";
import { DRAW_OUTLINE, PIECES, type Pieces } from "@cosmic/core/internal";
import { Mover, TileMap } from "@cosmic/tiles";
import { followFloor } from "@cosmic/tiles/internal";
import { SURVEY, Surroundings, type Survey } from "../bodies/surroundings.ts";
import { fault } from "../faults.ts";
import { digOut } from "./dig-out.ts";
import { GroundGeometry } from "./ground-geometry.ts";
import { standInsOf } from "./stand-ins.ts";

const NO_PIECES: Pieces = { colliders: [], boundingRadius: 0 };

/**
 * Makes every `TileMap`, `Solid` and `Mover` stop rigid bodies. Add one, beside the `Physics`. Its
 * `friction` and `restitution` are the maps', and `onContact` reports it when a body meets a map.
 * @example step.add(new TileGround(), { friction: 0.9 });
 */
export class TileGround extends Surroundings {
  constructor() {
    super();
    this.isFixed = true;
  }

  /** Movers meet the maps themselves. */
  override solidity(): "none" {
    return "none";
  }

  /** @internal Rays and queries ask the maps themselves. */
  override [PIECES](): Pieces {
    return NO_PIECES;
  }

  /** @internal */
  override [DRAW_OUTLINE](): undefined {
    return undefined;
  }

  /** @internal */
  [SURVEY](step: Step): Survey {
    for (const field of ["x", "y", "angle"] as const) {
      if (this[field] !== 0) throw fault(this, field, "must stay 0, where the maps are");
    }
    const maps = step.every(TileMap);
    const ground = GroundGeometry.of(maps, step.space);
    for (const tiles of maps) digOut(step, this, ground, tiles);
    return {
      ground,
      standIns: standInsOf(step),
      signatureNear: (x, y, reach) => ground.signatureNear(x, y, reach),
      finish() {
        for (const mover of step.every(Mover)) if (!step.isPaused(mover)) followFloor(step, mover);
      },
    };
  }
}
