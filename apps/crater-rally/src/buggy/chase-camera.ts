import type { Viewpoint } from "@cosmic/core";
import { type Body, Camera, type Census, clamp, lerp, type Step, type View } from "@cosmic/core";
import { Ground } from "../ground.ts";
import { Buggy } from "./buggy.ts";

/** How much of the map a whole screen shows, at rest. */
const SHOWN = { width: 760, height: 330 };

/** One player's camera. It looks ahead, and draws back in a jump to keep the road in sight. */
export class ChaseCamera extends Camera {
  override lag = 0.1;
  /** How far the road ahead is below the buggy, smoothed: now, and a step ago. */
  drop = 0;
  lastDrop = 0;

  /** With no buggy of their own, a player watches another. */
  override subjects(census: Census): readonly Body[] {
    const buggy = Buggy.of(census, this.forPlayer) ?? census.first(Buggy);
    return buggy ? [buggy] : [];
  }

  override tick(step: Step): void {
    super.tick(step);
    const { x, y } = this.position;
    const drop = Ground.of(step).roadAt(x + 200) - y;
    this.lastDrop = this.drop;
    this.drop = lerp(this.drop, clamp(drop, -150, 500), 4 * step.dt);
  }

  override viewpoint(view: View): Viewpoint | undefined {
    const eye = super.viewpoint(view);
    if (!eye) return undefined;
    const { width, height } = view.screen;
    const drop = lerp(this.lastDrop, this.drop, view.blend);
    // A narrow pane shows less of the road, so that the buggy is not a speck.
    const fitsWidth = Math.sqrt(width / SHOWN.width);
    const zoom = Math.min(fitsWidth, height / (SHOWN.height + Math.max(drop, 0)));
    return { x: eye.x + (0.27 * width) / zoom, y: eye.y + 0.45 * drop - 45, zoom };
  }
}
