import { type Point, Vector } from "@cosmic/math";
import type { Drawing, Mark, Scene } from "@cosmic/render";
import type { Body } from "../flyers/body.ts";
import type { Flyer } from "../flyers/flyer.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import { colliderOf } from "../geometry/collider.ts";
import type { World } from "../world/world.ts";
import { PastPoses } from "./past-poses.ts";
import { originStance, Projection } from "./projection.ts";
import type { View, Viewpoint } from "./view.ts";
import { viewOf } from "./world-view.ts";

/** How far beyond twice its size a body may draw, before a camera is wrong to pass over it. */
const DRAWING_MARGIN = 100;

/** What to put in a picture. */
export interface SceneOptions {
  /** How far from the remembered step, at 0, to the latest, at 1. Defaults to 1. */
  readonly blend?: number;
  /** Seconds since the game ended. */
  readonly afterEnd?: number;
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
  #projection: Projection | undefined;

  /** Notes where the bodies are. Call it just before a step, to blend from there. */
  remember(world: World): void {
    this.#past.note(world.simulation);
  }

  /** @throws {@link FlyerError} if a flyer's `draw` throws. */
  scene({ simulation }: World, options: SceneOptions = {}): Scene {
    const { space, table } = simulation;
    const { flyers, kinds } = table;
    const { afterEnd = 0, overlay, decorate } = options;
    const blend = this.#past.rewind(simulation) ? (options.blend ?? 1) : 1;
    let slot = kinds.findIndex((kind) => kind.hasViewpoint);
    const camera = flyers[slot];
    let view: View = viewOf(simulation, blend, afterEnd, !!camera);
    let projection: Projection;
    try {
      const { x, y } = space.center;
      const eye = camera?.viewpoint?.(view) ?? { x, y, zoom: view.zoom };
      view = { ...view, zoom: checked(eye).zoom };
      projection = new Projection(space, view.field, eye);
      // One stance serves all flyers in turn, since marks copy what they need from it.
      const stance = originStance();
      for (slot = 0; slot < table.size; slot++) {
        const flyer = flyers[slot]!;
        const { isBody, hasCollider } = kinds[slot]!;
        if (isBody) {
          const body = flyer as Body;
          const size = camera && hasCollider ? colliderOf(body).reach : body.radius;
          if (camera && !projection.shows(body.x, body.y, 2 * size + DRAWING_MARGIN)) continue;
          stance.x = body.x;
          stance.y = body.y;
          stance.angle = body.angle;
          if (blend < 1) this.#past.blend(body, blend, space, stance);
        } else {
          stance.x = stance.y = stance.angle = 0;
        }
        projection.add(flyer.draw?.(view), stance);
        if (decorate) projection.add(decorate(flyer), stance);
      }
    } catch (cause) {
      throw new FlyerError(kinds[slot]?.name ?? "World", "draw", cause);
    }
    projection.add(overlay, originStance());
    this.#projection = projection;
    return {
      ...view.screen,
      background: simulation.config.game.screen?.background ?? "#000",
      field: view.field,
      marks: inLayers(projection.marks),
      hud: inLayers(projection.hud),
    };
  }

  /** The place on the map under a point of the last scene. */
  toWorld(screen: Point): Vector {
    return this.#projection?.toWorld(screen) ?? new Vector(screen.x, screen.y);
  }

  /** Where the last scene showed a place on the map. */
  toScreen(point: Point): Vector {
    return this.#projection?.toScreen(point) ?? new Vector(point.x, point.y);
  }
}

/**
 * A still picture of a world.
 * @example toSvg(sceneOf(world))
 */
export function sceneOf(world: World, options?: SceneOptions): Scene {
  return new Viewer().scene(world, options);
}

function checked(eye: Viewpoint): Viewpoint {
  if (eye.zoom > 0 && Number.isFinite(eye.x + eye.y + eye.zoom)) return eye;
  throw new RangeError(
    `expected a place and a zoom above 0, found ${eye.x}, ${eye.y}, ${eye.zoom}`,
  );
}

function inLayers(marks: Mark[]): Mark[] {
  for (let at = 1; at < marks.length; at++) {
    if (marks[at]!.layer < marks[at - 1]!.layer) return marks.sort((a, b) => a.layer - b.layer);
  }
  return marks;
}
