import type { Rectangle } from "@cosmic/render";
import { IS_CAMERA } from "../flyers/kinds.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Viewpoint } from "./view.ts";
import { defaultViewport, type Moment, viewOf } from "./world-view.ts";

/** What one camera shows. */
export interface Shot {
  /** The id of the flyer that gave it. */
  readonly camera: number;
  readonly eye: Viewpoint;
}

/** The viewpoints that a player's picture is given, oldest first. */
export function shotsOf(simulation: Simulation, moment: Moment): Shot[] {
  const { table, retouch } = simulation;
  return table.slotsWith(IS_CAMERA).flatMap((slot) =>
    table.ask(slot, "draw", (flyer) => {
      const blend = simulation.isPaused(flyer) ? 1 : moment.blend;
      const viewport = defaultViewport(simulation, moment.screen, true);
      const given = flyer.viewpoint?.(viewOf(simulation, viewport, { ...moment, blend }));
      if (!given) return [];
      const { x, y, zoom, inset } = checked(given);
      const eye = { x, y, zoom, angle: 0, ...(inset && { inset }) };
      retouch?.shift(flyer.id, blend, eye);
      return { camera: flyer.id, eye };
    }),
  );
}

/** Where an inset is on a screen. */
export function areaOf({ x, y, width, height }: Rectangle, screen: Moment["screen"]): Rectangle {
  return {
    x: x < 0 ? screen.width + x - width : x,
    y: y < 0 ? screen.height + y - height : y,
    width,
    height,
  };
}

function checked(eye: Viewpoint): Viewpoint {
  if (eye.zoom > 0 && Number.isFinite(eye.x + eye.y + eye.zoom)) return eye;
  throw new RangeError(
    `expected a place and a zoom above 0, found ${eye.x}, ${eye.y}, ${eye.zoom}`,
  );
}
