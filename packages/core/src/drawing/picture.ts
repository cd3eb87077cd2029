import type { Drawing, Scene } from "@cosmic/render";
import type { Layout } from "@cosmic/render/internal";
import type { Body } from "../flyers/body.ts";
import type { Flyer } from "../flyers/flyer.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import type { Simulation } from "../world/simulation.ts";
import { isOutOfSight } from "./culler.ts";
import type { PastPoses } from "./past-poses.ts";
import { Escort, snappedEye } from "./pixel-perfect.ts";
import { SceneBuilder } from "./scene-builder.ts";
import { identity } from "./transform.ts";
import type { View, Viewpoint } from "./view.ts";
import { Viewport } from "./viewport.ts";
import { defaultViewport, type Moment, viewOf } from "./world-view.ts";

/** What a host adds to a picture, or leaves out of it. */
export interface Extras {
  /** More to draw, in the map's coordinates. */
  readonly overlay?: Drawing;
  /** More to draw on each flyer, in its own coordinates. */
  readonly decorate?: (flyer: Flyer, view: View) => Drawing;
  /** @internal */
  readonly omits?: (slot: number) => boolean;
}

/** What all the pictures of one scene share. */
export interface Frame extends Extras {
  readonly layout: Layout;
}

/** One view of a world, frame after frame: the whole screen, a player's pane, or a minimap. */
export class Picture {
  /** What the last scene showed. */
  viewport: Viewport | undefined;
  readonly #past: PastPoses;
  readonly #escort = new Escort();

  constructor(past: PastPoses) {
    this.#past = past;
  }

  /** @param eye Without one, the whole map is shown. */
  scene(simulation: Simulation, moment: Moment, eye: Viewpoint | undefined, extras: Frame): Scene {
    const { background = "#000", pixelPerfect } = simulation.config.game.screen ?? {};
    const { screen, isInset } = moment;
    let viewport = defaultViewport(simulation, screen, !!eye);
    if (eye) {
      const field = isInset ? { x: 0, y: 0, ...screen } : viewport.field;
      const shown = pixelPerfect ? snappedEye(eye, field) : eye;
      viewport = new Viewport(simulation.space, field, shown, true, eye);
    }
    const builder = new SceneBuilder(viewport, extras.layout, pixelPerfect);
    this.#drawFlyers(simulation, moment, viewport, builder, extras);
    builder.add(extras.overlay, identity());
    this.viewport = viewport;
    const parts = builder.finish(screen);
    return {
      ...screen,
      background,
      field: viewport.field,
      ...(isInset ? { marks: parts.marks, hud: [] } : parts),
      ...(pixelPerfect && { pixelPerfect }),
    };
  }

  #drawFlyers(
    simulation: Simulation,
    moment: Moment,
    viewport: Viewport,
    builder: SceneBuilder,
    { decorate, omits }: Extras,
  ): void {
    const { space, table, retouch } = simulation;
    const { flyers, kinds } = table;
    const { blend } = moment;
    const view = viewOf(simulation, viewport, moment);
    const pausedView = blend < 1 ? viewOf(simulation, viewport, { ...moment, blend: 1 }) : view;
    const escort = simulation.config.game.screen?.pixelPerfect ? this.#escort : undefined;
    escort?.begin(viewport);
    this.#past.rewind();
    // One transform serves all flyers in turn, since marks copy what they need from it.
    const transform = identity();
    let slot = 0;
    try {
      for (; slot < table.size; slot++) {
        const flyer = flyers[slot]!;
        const kind = kinds[slot]!;
        if (omits?.(slot)) continue;
        if (kind.isBody) {
          const body = flyer as Body;
          transform.x = body.x;
          transform.y = body.y;
          transform.angle = body.angle;
          if (blend < 1) this.#past.blend(body, blend, space, transform);
          retouch?.shift(body.id, blend, transform);
          if (isOutOfSight(kind, transform, viewport)) continue;
          escort?.steady(body.id, transform);
        } else {
          if (retouch?.replaces(flyer)) continue;
          transform.x = transform.y = transform.angle = 0;
        }
        const drawing = flyer.draw?.(simulation.isPaused(flyer) ? pausedView : view);
        builder.add(drawing, transform);
        if (decorate) builder.add(decorate(flyer, view), transform);
      }
    } catch (cause) {
      throw new FlyerError(kinds[slot]!.name, "draw", cause);
    }
    builder.add(retouch?.draw(view), identity());
  }
}
