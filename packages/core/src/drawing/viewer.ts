import { type Point, Vector } from "@cosmic/math";
import type { Rectangle, Scene, TextMeasure } from "@cosmic/render";
import { HAS_SECRETS } from "../flyers/kinds.ts";
import type { Simulation } from "../world/simulation.ts";
import { veiledSimulation } from "../world/veil.ts";
import type { World } from "../world/world.ts";
import { areaOf, type Shot, shotsOf } from "./camera-viewport.ts";
import { PastPoses } from "./past-poses.ts";
import { type Extras, type Frame, Picture } from "./picture.ts";
import { Scrolls } from "./scrolls.ts";
import { panesFor } from "./split-screen.ts";
import { type Moment, screenOf } from "./world-view.ts";

/** What to put in a picture. */
export interface SceneOptions extends Extras {
  /**
   * Whose picture it is. Defaults to 0. Several players share one screen, which is split if they
   * have cameras of their own. It shows no secret that any of them may not know.
   */
  readonly player?: number | readonly number[];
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
  readonly #pictures = new Map<string, Picture>();
  /** The main pictures of the last scene, and where they were. */
  #shown: { readonly player: number; readonly area: Rectangle; readonly picture: Picture }[] = [];
  /** The camera that was last seen to show players different places. */
  #personalCamera: number | undefined;

  /** Notes where the bodies are. Call it just before a step, to blend from there. */
  remember(world: World): void {
    this.#past.note(world.simulation);
  }

  /**
   * A picture of a world.
   * @throws {@link FlyerError} if a flyer's `draw` throws.
   */
  scene({ simulation: whole }: World, options: SceneOptions = {}): Scene {
    const { afterEnd = 0, focus, omits } = options;
    const given = [options.player ?? whole.veil?.player ?? 0].flat();
    const hasSecrets = whole.table.traits & HAS_SECRETS && !whole.veil && !omits;
    const players = given.length === 0 || (hasSecrets && given.length > 1) ? [-1] : given;
    const [player = -1] = players;
    const blend = this.#past.leadUpTo(whole) ? (options.blend ?? 1) : 1;
    const screen = screenOf(whole);
    const moment = { blend, afterEnd, focus, player, players, screen, isInset: false };
    const simulation = hasSecrets ? veiledSimulation(whole, player) : whole;
    const frame = { ...options, layout: this.#scrolls.layoutFor(options) };
    simulation.handouts.begin("drawing");
    try {
      this.#shown = [];
      if (this.#isSplit(simulation, moment)) return this.#split(simulation, moment, frame);
      return this.#withInsets(simulation, moment, { x: 0, y: 0, ...screen }, frame);
    } finally {
      simulation.handouts.begin("outside");
    }
  }

  /** Scrolls one of the last scene's `lists`, in its own units. The next scene shows it. */
  scroll(id: string, by: number): void {
    this.#scrolls.move(id, by);
  }

  /** The place on the map under a point of the last scene. */
  toWorld(screen: Point): Vector {
    const pane = this.#shown.findLast(({ area }) => screen.x >= area.x && screen.y >= area.y);
    const { area, picture } = pane ?? this.#shown[0] ?? {};
    const point = new Vector(screen.x, screen.y);
    return area && picture?.viewport ? picture.viewport.toWorld(point.minus(area)) : point;
  }

  /** Where the last scene showed a place on the map: in a player's pane, or else in the first. */
  toScreen(point: Point, player?: number): Vector {
    const { area, picture } =
      this.#shown.find((pane) => pane.player === player) ?? this.#shown[0] ?? {};
    if (area && picture?.viewport) return picture.viewport.toScreen(point).plus(area);
    return new Vector(point.x, point.y);
  }

  #isSplit(simulation: Simulation, moment: Moment): boolean {
    if (moment.players.length < 2) return false;
    const [first, ...others] = moment.players.map((player) =>
      mainOf(shotsOf(simulation, { ...moment, player })),
    );
    if (others.some((shot) => shot?.camera !== first?.camera)) return true;
    const differs = (shot?: Shot): boolean =>
      shot?.eye.x !== first?.eye.x || shot?.eye.y !== first?.eye.y;
    // Two players who pass one spot must not make the screen flicker.
    if (others.some(differs)) this.#personalCamera = first?.camera;
    return !!first && first.camera === this.#personalCamera;
  }

  #split(simulation: Simulation, moment: Moment, frame: Frame): Scene {
    const split = simulation.config.game.screen?.split;
    const panes = panesFor(moment.players.length, moment.screen, split).map((area, at) => {
      const player = moment.players[at]!;
      const screen = { width: area.width, height: area.height };
      const own = { ...moment, player, players: [player], screen };
      return { area, scene: this.#withInsets(simulation, own, area, frame) };
    });
    const hotspots = panes.flatMap(({ area, scene }) => movedBy(area, scene.hotspots));
    const lists = panes.flatMap(({ area, scene }) => movedBy(area, scene.lists));
    const { pixelPerfect } = panes[0]!.scene;
    return {
      ...moment.screen,
      background: "#000",
      field: { x: 0, y: 0, ...moment.screen },
      marks: [],
      hud: [],
      panes,
      ...(hotspots.length > 0 && { hotspots }),
      ...(lists.length > 0 && { lists }),
      ...(pixelPerfect && { pixelPerfect }),
    };
  }

  #withInsets(simulation: Simulation, moment: Moment, area: Rectangle, frame: Frame): Scene {
    const { player } = moment;
    const shots = shotsOf(simulation, moment);
    const picture = this.#picture(`${player}`);
    const scene = picture.scene(simulation, moment, mainOf(shots)?.eye, frame);
    this.#shown.push({ player, area, picture });
    const panes = shots.flatMap(({ eye }, at) => {
      if (!eye.inset) return [];
      const screen = { width: eye.inset.width, height: eye.inset.height };
      const small = { ...moment, screen, isInset: true };
      const inset = this.#picture(`${player} ${at}`).scene(simulation, small, eye, frame);
      return { area: areaOf(eye.inset, moment.screen), scene: inset };
    });
    return panes.length > 0 ? { ...scene, panes } : scene;
  }

  #picture(key: string): Picture {
    if (!this.#pictures.has(key)) this.#pictures.set(key, new Picture(this.#past));
    return this.#pictures.get(key)!;
  }
}

/** A pane's areas, on the whole screen. */
function movedBy<Area extends Rectangle>(pane: Point, areas: readonly Area[] = []): Area[] {
  return areas.map((area) => ({ ...area, x: area.x + pane.x, y: area.y + pane.y }));
}

function mainOf(shots: readonly Shot[]): Shot | undefined {
  return shots.find(({ eye }) => !eye.inset);
}

/**
 * A still picture of a world.
 * @example toSvg(sceneOf(world, { player: 1 }))
 */
export function sceneOf(world: World, options?: SceneOptions): Scene {
  return new Viewer().scene(world, options);
}
