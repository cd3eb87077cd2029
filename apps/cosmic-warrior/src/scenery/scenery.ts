import { Camera, type Screen, type Step, Tween } from "@cosmic/core";
import { COLORS } from "../look/pen.ts";
import type { Spaceship } from "../rules/spaceship.ts";
import { DASHBOARD_HEIGHT, Dashboard } from "./dashboard.ts";
import { Radar } from "./radar.ts";
import { Sky } from "./sky.ts";

/** The size of the course's usual map, which is shown one to one. */
const FIELD = { x: 0, y: DASHBOARD_HEIGHT, width: 900, height: 600 };
/** A map that would have to shrink further than this is followed by a camera. */
const LEAST_ZOOM = 0.8;

export const SCREEN: Screen = {
  width: FIELD.width,
  height: FIELD.y + FIELD.height,
  field: FIELD,
  background: COLORS.space,
};

/** The flyers that are only for show. */
export const scenery = { Sky, Dashboard, Radar, Camera };

/** Two spaceships cannot share a camera, so a duel always shows the whole map. */
export function addScenery(step: Step, [ship, rival]: readonly Spaceship[]): void {
  step.add(new Sky());
  step.add(new Dashboard());
  const fit = Math.min(FIELD.width / step.space.width, FIELD.height / step.space.height);
  if (!ship || rival || fit >= LEAST_ZOOM) return;
  step.add(new Camera(), { zoom: new Tween(LEAST_ZOOM) }).follow(ship, { lag: 0.15 });
  step.add(new Radar());
}
