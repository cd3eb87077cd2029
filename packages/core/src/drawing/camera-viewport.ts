import { FlyerError } from "../flyers/flyer-error.ts";
import { IS_CAMERA } from "../flyers/kinds.ts";
import type { Simulation } from "../world/simulation.ts";
import { snappedEye } from "./pixel-perfect.ts";
import type { Viewpoint } from "./view.ts";
import { Viewport } from "./viewport.ts";
import { defaultViewport, type Moment, viewOf } from "./world-view.ts";

/** What the oldest flyer that has a `viewpoint` shows, or else the whole map. */
export function viewportOf(simulation: Simulation, moment: Moment): Viewport {
  const { flyers, kinds } = simulation.table;
  const slot = kinds.findIndex((kind) => kind.traits & IS_CAMERA);
  const viewport = defaultViewport(simulation, slot >= 0);
  if (slot < 0) return viewport;
  const { space, field } = viewport;
  const blend = simulation.isPaused(flyers[slot]!) ? 1 : moment.blend;
  try {
    const eye = checked(
      flyers[slot]!.viewpoint?.(viewOf(simulation, viewport, { ...moment, blend })) ?? viewport.eye,
    );
    const snaps = simulation.config.game.screen?.pixelPerfect;
    return new Viewport(space, field, snaps ? snappedEye(eye, field) : eye, true, eye);
  } catch (cause) {
    throw new FlyerError(kinds[slot]!.name, "draw", cause);
  }
}

function checked(eye: Viewpoint): Viewpoint {
  if (eye.zoom > 0 && Number.isFinite(eye.x + eye.y + eye.zoom)) return eye;
  throw new RangeError(
    `expected a place and a zoom above 0, found ${eye.x}, ${eye.y}, ${eye.zoom}`,
  );
}
