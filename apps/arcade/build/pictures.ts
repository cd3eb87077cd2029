import asteroids from "@cosmic/asteroids";
import bellwether from "@cosmic/bellwether";
import { type Game, type Scene, sceneOf, World } from "@cosmic/core";
import craterRally from "@cosmic/crater-rally";
import ionPuzzler from "@cosmic/ion-puzzler";
import lastLantern from "@cosmic/last-lantern";
import lunarLander from "@cosmic/lunar-lander";
import moonCaves from "@cosmic/moon-caves";
import { extentOf } from "@cosmic/render/internal";
import { toSvg } from "@cosmic/render/svg";
import warrior from "@cosmic/warrior";

/** When and where to look for a picture. The square is in fractions of the screen's height. */
interface Shot {
  readonly seed: number;
  readonly setup?: object;
  readonly steps: readonly [first: number, last: number, every: number];
  readonly square: { readonly left?: number; readonly top: number; readonly size: number };
}

/** The picture on each game's card: the busiest moment of a game flown by its autopilot. */
export function drawPictures(): Record<string, string> {
  return {
    "asteroids.svg": picture(asteroids, {
      seed: 5,
      setup: { mode: "classic" },
      steps: [30, 200, 5],
      square: { top: 0.15, size: 0.7 },
    }),
    "bellwether.svg": picture(bellwether, {
      seed: 1,
      steps: [1400, 1400, 1],
      square: { top: 0.02, size: 0.7 },
    }),
    "cosmic-warrior.svg": picture(warrior, {
      seed: 2,
      setup: { map: "random", duel: true, laser: true },
      steps: [5, 120, 1],
      square: { top: 0.14, size: 0.8 },
    }),
    "crater-rally.svg": picture(craterRally, {
      seed: 1,
      setup: { racers: 1 },
      steps: [262, 262, 1],
      square: { left: 0.25, top: 0.26, size: 0.62 },
    }),
    "ion-puzzler.svg": picture(ionPuzzler, {
      seed: 1,
      steps: [600, 1800, 20],
      square: { top: 0.35, size: 0.59 },
    }),
    "last-lantern.svg": picture(lastLantern, {
      seed: 1,
      steps: [1800, 1800, 1],
      square: { top: 0.15, size: 0.7 },
    }),
    "lunar-lander.svg": picture(lunarLander, {
      seed: 1,
      setup: { altitude: 100, velocity: -20, fuel: 10 },
      steps: [1, 4, 1],
      square: { top: 0.5, size: 0.5 },
    }),
    "moon-caves.svg": picture(moonCaves, {
      seed: 1,
      setup: { cave: 2 },
      steps: [640, 640, 1],
      square: { top: 0.25, size: 0.7 },
    }),
  };
}

function picture(game: Game, { steps: [first, last, every], square, ...start }: Shot): string {
  const world = World.start(game, start);
  let best = closeUp(sceneOf(world), square);
  while (world.steps < last && !world.ending) {
    world.step(game.autopilot?.(world, 0));
    if (world.steps < first || world.steps % every > 0) continue;
    const scene = closeUp(sceneOf(world), square);
    if (world.steps === first || bustle(scene) >= bustle(best)) best = scene;
  }
  return toSvg(best);
}

/** A square from a scene, by default from its middle, without the writing of its HUD. */
function closeUp(scene: Scene, square: Shot["square"]): Scene {
  const size = square.size * scene.height;
  const { width, height, background } = scene;
  const x = square.left === undefined ? (size - width) / 2 : -square.left * height;
  const area = { x, y: -square.top * height, width, height };
  const panes = [{ area, scene: { ...scene, hud: [], panes: [] } }];
  const field = { x: 0, y: 0, width: size, height: size };
  return { width: size, height: size, background, field, marks: [], hud: [], panes };
}

/** How much is in view. Sparks and stars do not count, nor do backgrounds. */
function bustle({ panes = [], width }: Scene): number {
  const marks = panes.flatMap(({ area, scene }) =>
    scene.marks.map((mark) => ({ ...mark, x: mark.x + area.x, y: mark.y + area.y })),
  );
  const sizes = new Map<string, number>();
  for (const { x, y, shape, scale, alpha } of marks) {
    const size = (extentOf(shape) * scale) / width;
    const isInView = Math.min(x, y) > 0.1 * width && Math.max(x, y) < 0.9 * width;
    if (isInView && alpha > 0.9 && size > 0.02 && size < 0.2) sizes.set(`${x} ${y}`, size);
  }
  return [...sizes.values()].reduce((total, size) => total + size, 0);
}
