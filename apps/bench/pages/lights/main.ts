import type { Drawing, View } from "@cosmic/core";
import {
  Body,
  darkness,
  defineGame,
  Flyer,
  image,
  light,
  Random,
  torus,
  Viewer,
  World,
} from "@cosmic/core";
import { pixiRenderer } from "@cosmic/pixi";
import { asciiMap, TileMap, wallShadows } from "@cosmic/tiles";
import { type Entrant, takeTurns } from "../turns.ts";

const [CELLS, TILE] = [40, 15];
const SIDE = CELLS * TILE;
const [LIGHTS, RADIUS] = [50, 8 * TILE];
const COLORS = ["orange", "cyan", "lime", "magenta", "white"];

/** Walls that stand alone share no edges, so they are the dearest kind. */
const random = new Random(1);
const rows = Array.from({ length: CELLS }, () =>
  Array.from({ length: CELLS }, () => (random.between(0, 1) < 0.15 ? "#" : ",")).join(""),
);
const sheet = image("tiles.png", { width: TILE, height: TILE, columns: 2 });
const map = asciiMap(rows.join("\n"), {
  tileSize: TILE,
  legend: { "#": { solid: true, image: sheet, frame: 1 }, ",": { image: sheet } },
});

class Lamp extends Body {
  override draw(): Drawing {
    return light(RADIUS, { color: COLORS[this.id % COLORS.length] });
  }
}

class Night extends Flyer {
  override draw(view: View): Drawing {
    return [darkness({ ambient: "#112" }), wallShadows(view)];
  }
}

/** A whole frame as a host runs it. Every light moves, and all are in sight. */
function cave(lights: number): Entrant {
  const game = defineGame({
    name: "lights",
    space: torus(SIDE, SIDE),
    kinds: { TileMap, Lamp, Night },
    resources: { map },
    start(step) {
      step.add(new TileMap(), { map });
      if (lights > 0) step.add(new Night());
      for (let count = 0; count < lights; count++) {
        const [x, y] = [step.random.between(0, SIDE), step.random.between(0, SIDE)];
        step.add(new Lamp(), { x, y, vx: step.random.between(-60, 60), vy: 30 });
      }
    },
  });
  return async (parent) => {
    const [world, viewer] = [World.start(game), new Viewer()];
    const pixels = await createImageBitmap(new ImageData(2 * TILE, TILE));
    const renderer = await pixiRenderer(parent, new Map([[sheet.url, pixels]]));
    return () => {
      viewer.remember(world);
      world.step();
      renderer.render(viewer.scene(world, { blend: 0.5 }));
    };
  };
}

const entrants = { "The map alone": cave(0), [`With ${LIGHTS} lights and shadows`]: cave(LIGHTS) };

// The JavaScript is the same at any size, and software WebGL would take minutes over a large canvas.
Object.assign(globalThis, { measure: () => takeTurns(entrants, { side: 100, warmUp: 200 }) });
