import { type Point, Vector } from "@cosmic/math";
import type { Drawing, Scene, TextMeasure } from "@cosmic/render";
import type { Body } from "../flyers/body.ts";
import type { Flyer } from "../flyers/flyer.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import type { Simulation } from "../world/simulation.ts";
import type { World } from "../world/world.ts";
import { viewportOf } from "./camera-viewport.ts";
import { isOutOfSight } from "./culler.ts";
import { PastPoses } from "./past-poses.ts";
import { Escort } from "./pixel-perfect.ts";
import { SceneBuilder } from "./scene-builder.ts";
import { Scrolls } from "./scrolls.ts";
import { identity } from "./transform.ts";
import type { Viewport } from "./viewport.ts";
import { viewOf } from "./world-view.ts";

/** What to put in a picture. */
export interface SceneOptions {
  /** How far from the remembered step, at 0, to the latest, at 1. Defaults to 1. */
  readonly blend?: number;
  /** Seconds since the game ended. */
  readonly afterEnd?: number;
  /** The id of the choice that has hover or focus, for `view.focus`. */
  readonly focus?: string | undefined;
  /** Whether the pointer gave the focus. A list scrolls to show only the focus of keys and pads. */
  readonly isPointing?: boolean | undefined;
  /** The renderer's `measure`, so that layouts and hotspots fit the fonts that it uses. */
  readonly measure?: TextMeasure | undefined;
  /** More to draw, in the map's coordinates. */
  readonly overlay?: Drawing;
  /** More to draw on each flyer, in its own coordinates. */
  readonly decorate?: (flyer: Flyer) => Drawing;
}

/**
 * Turns a world into scenes, smoothly between steps. Hosts use it; games need not.
 * @example
 * viewer.remember(world);
 * world.step(input);
 * renderer.render(viewer.scene(world, { blend: 0.5 }));
 */
export class Viewer {
  readonly #past = new PastPoses();
  readonly #scrolls = new Scrolls();
  readonly #escort = new Escort();
  #viewport: Viewport | undefined;

  /** Notes where the bodies are. Call it just before a step, to blend from there. */
  remember(world: World): void {
    this.#past.note(world.simulation);
  }

  /**
   * A picture of a world.
   * @throws {@link FlyerError} if a flyer's `draw` throws.
   */
  scene({ simulation }: World, options: SceneOptions = {}): Scene {
    simulation.handouts.begin("drawing");
    try {
      return this.#draw(simulation, options);
    } finally {
      simulation.handouts.begin("outside");
    }
  }

  #draw(simulation: Simulation, options: SceneOptions): Scene {
    const { space, table } = simulation;
    const { flyers, kinds } = table;
    const { background = "#000", pixelPerfect } = simulation.config.game.screen ?? {};
    const { afterEnd = 0, focus, overlay, decorate } = options;
    const blend = this.#past.rewind(simulation) ? (options.blend ?? 1) : 1;
    const moment = { blend, afterEnd, focus };
    const viewport = viewportOf(simulation, moment);
    const view = viewOf(simulation, viewport, moment);
    const pausedView = blend < 1 ? viewOf(simulation, viewport, { ...moment, blend: 1 }) : view;
    const builder = new SceneBuilder(viewport, this.#scrolls.layoutFor(options), pixelPerfect);
    const escort = pixelPerfect ? this.#escort : undefined;
    escort?.begin(viewport);
    // One transform serves all flyers in turn, since marks copy what they need from it.
    const transform = identity();
    let slot = 0;
    try {
      for (; slot < table.size; slot++) {
        const flyer = flyers[slot]!;
        const kind = kinds[slot]!;
        if (kind.isBody) {
          const body = flyer as Body;
          transform.x = body.x;
          transform.y = body.y;
          transform.angle = body.angle;
          if (blend < 1) this.#past.blend(body, blend, space, transform);
          if (isOutOfSight(kind, transform, viewport)) continue;
          escort?.steady(body.id, transform);
        } else {
          transform.x = transform.y = transform.angle = 0;
        }
        const drawing = flyer.draw?.(simulation.isPaused(flyer) ? pausedView : view);
        builder.add(drawing, transform);
        if (decorate) builder.add(decorate(flyer), transform);
      }
    } catch (cause) {
      throw new FlyerError(kinds[slot]!.name, "draw", cause);
    }
    builder.add(overlay, identity());
    this.#viewport = viewport;
    return {
      ...view.screen,
      background,
      field: view.field,
      ...builder.finish(view.screen),
      ...(pixelPerfect && { pixelPerfect }),
    };
  }

  /** Scrolls one of the last scene's `lists`, in its own units. The next scene shows it. */
  scroll(id: string, by: number): void {
    this.#scrolls.move(id, by);
  }

  /** The place on the map under a point of the last scene. */
  toWorld(screen: Point): Vector {
    return this.#viewport?.toWorld(screen) ?? new Vector(screen.x, screen.y);
  }

  /** Where the last scene showed a place on the map. */
  toScreen(point: Point): Vector {
    return this.#viewport?.toScreen(point) ?? new Vector(point.x, point.y);
  }
}

/**
 * A still picture of a world.
 * @example toSvg(sceneOf(world))
 */
export function sceneOf(world: World, options?: SceneOptions): Scene {
  return new Viewer().scene(world, options);
}
