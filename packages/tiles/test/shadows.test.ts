import {
  Body,
  BoxBody,
  bounded,
  box,
  Camera,
  darkness,
  defineGame,
  Flyer,
  light,
  place,
  sceneOf,
  torus,
  vector,
  World,
} from "@cosmic/core";
import { arrange } from "@cosmic/core/testing";
import { beamsOf } from "@cosmic/render/internal";
import { asciiMap, TileMap, wallShadows } from "@cosmic/tiles";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const legend = {
  "#": { color: "gray", solid: true },
  "~": { color: "blue", solid: true, properties: { shadow: false } },
  "-": { color: "tan", oneWay: true },
  "/": { color: "gray", slope: [0, 1] },
  T: { color: "green", properties: { sortY: 0 } },
  "^": { color: "lime", properties: { sortY: 10 } },
};

class Lamp extends Body {
  draw() {
    return [light(60), place(box(4, 4, { fill: "red" }), { sortY: 2 })];
  }
}
class Door extends BoxBody {
  width = 4;
  height = 20;
}
class Night extends Flyer {
  draw(view) {
    return [darkness(), wallShadows(view, { depth: 0, bodies: [Door] })];
  }
}

function worldOf(rows: string[], lamp, makeSpace = bounded, more = (_step) => {}, screen?) {
  const map = asciiMap(rows.join("\n"), { legend, tileSize: 10 });
  const start = (step) => {
    step.add(new Lamp(), lamp);
    step.add(new TileMap(), { map });
    step.add(new Night());
    more(step);
  };
  const space = makeSpace(map.pixelWidth, map.pixelHeight);
  const kinds = { Lamp, Door, Night, TileMap, Camera };
  return World.start(defineGame({ name: "cave", space, kinds, resources: { map }, start, screen }));
}

const litIn = (world) => litOn(sceneOf(world));

/** Whether a point of the screen is within the outline of any light. */
function litOn(scene) {
  const beams = beamsOf(scene.marks.find(({ effect }) => effect).effect.stencil);
  return (x, y) =>
    beams.some(({ outline, scale, ...at }) => {
      const [across, down] = [(x - at.x) / scale, (y - at.y) / scale];
      let isInside = false;
      for (let a = 0, b = outline.length - 2; a < outline.length; b = a, a += 2) {
        const [ax, ay, bx, by] = [outline[a], outline[a + 1], outline[b], outline[b + 1]];
        const crosses = ay > down !== by > down;
        if (crosses && across < ax + ((down - ay) / (by - ay)) * (bx - ax)) isInside = !isInside;
      }
      return isInside && Math.hypot(across, down) < 1;
    });
}

describe("shadows", () => {
  test.each([
    ["#", false],
    ["/", false],
    ["~", true],
    ["-", true],
  ])("behind %s it is lit: %s", (sign, isLit) => {
    expect(litIn(worldOf([`..${sign}..`], { x: 5, y: 8 }))(45, 8)).toBe(isLit);
  });

  test("light falls where a ray is not stopped, on any map, across the seam too", () => {
    const rows = fc.array(
      fc.string({ unit: fc.constantFrom(..."....#/"), minLength: 13, maxLength: 13 }),
      { minLength: 13, maxLength: 13 },
    );
    const spot = fc.record({
      x: fc.integer({ min: 0, max: 129 }),
      y: fc.integer({ min: 0, max: 129 }),
    });
    let [lit, dark] = [0, 0];
    fc.assert(
      fc.property(rows, spot, (rows, { x, y }) => {
        const lamp = { x: x + 0.37, y: y + 0.21 };
        const world = worldOf(rows, lamp, torus);
        const map = world.first(TileMap);
        fc.pre(!map.isSolid(world, lamp));
        const isLit = litIn(world);
        for (let angle = 1.3; angle < 360; angle += 11.7) {
          const way = {
            x: Math.cos((angle * Math.PI) / 180),
            y: Math.sin((angle * Math.PI) / 180),
          };
          const to = world.space.wrap({ x: lamp.x + 25 * way.x, y: lamp.y + 25 * way.y });
          const isClear = !map.rayCast(world, { from: lamp, angle, length: 25 });
          expect(isLit(to.x, to.y)).toBe(isClear);
          isClear ? lit++ : dark++;
        }
      }),
      { seed: 1, numRuns: 60 },
    );
    expect(Math.min(lit, dark)).toBeGreaterThan(300);
  });

  test("a wall that is dug out lets light through, and a door that is added stops it", () => {
    const world = worldOf(["..#.."], { x: 5, y: 5 });
    expect(litIn(world)(45, 5)).toBe(false);
    arrange(world, (step) => step.first(TileMap).setTile(step, { x: 25, y: 5 }, null));
    expect(litIn(world)(45, 5)).toBe(true);
    arrange(world, (step) => step.add(new Door(), { x: 30, y: 5 }));
    expect(litIn(world)(45, 5)).toBe(false);
  });

  test("they fall in the same place when a body draws them", () => {
    class Owl extends Body {
      draw(view) {
        return [darkness(), wallShadows(view, { depth: 0 })];
      }
    }
    const map = asciiMap("..#..", { legend, tileSize: 10 });
    const start = (step) => {
      step.add(new TileMap(), { map });
      step.add(new Lamp(), { x: 5, y: 5 });
      step.add(new Owl(), { x: 40, y: 7, angle: 90 });
    };
    const kinds = { Lamp, Owl, TileMap };
    const game = defineGame({
      name: "cave",
      space: bounded(50, 10),
      kinds,
      resources: { map },
      start,
    });
    const isLit = litIn(World.start(game));
    expect([isLit(15, 5), isLit(35, 5)]).toEqual([true, false]);
  });

  test("each pane of a split screen has the shadows of its own place, across the seam too", () => {
    const film = (step) => {
      for (const forPlayer of [0, 1]) {
        step.add(new Camera(), { forPlayer, position: vector(190 * forPlayer, 10) });
      }
    };
    const rows = Array(2).fill(`${".".repeat(18)}#.`);
    const world = worldOf(rows, { x: 5, y: 10 }, torus, film, { width: 80, height: 20 });
    const lit = sceneOf(world, { player: [0, 1] }).panes.map(({ scene }) =>
      [2, 25].map((x) => litOn(scene)(x, scene.height / 2)),
    );
    expect(lit).toEqual([
      [false, true],
      [false, true],
    ]);
  });

  test("a light and a wall that are both off screen still cast their shadow on it", () => {
    const film = (step) => step.add(new Camera(), { position: vector(60, 10) });
    const world = worldOf(["..#.......", ".........."], { x: 5, y: 10 }, bounded, film, {
      width: 20,
      height: 20,
    });
    expect([litIn(world)(5, 5), litIn(world)(5, 15)]).toEqual([false, true]);
  });
});

describe("sorting by y", () => {
  const order = (world) =>
    sceneOf(world)
      .marks.map(({ shape }) => shape.style.fill)
      .filter((fill) => fill !== "transparent");

  test("a body goes behind a tall tile, and in front of it, and always over the ground", () => {
    const rows = ["~^", "~T", "~."];
    const at = (y) => order(worldOf(rows, { x: 15, y })).slice(3);
    expect(at(17)).toEqual(["red", "lime", "green"]);
    expect(at(19)).toEqual(["lime", "green", "red"]);
  });

  test("across a seam, what is lower on the screen is in front", () => {
    const rows = [...Array(9).fill("...."), ".T.."];
    const film = (step) => step.add(new Camera(), { position: vector(20, 0) });
    const world = worldOf(rows, { x: 15, y: 3 }, torus, film, { width: 20, height: 40 });
    expect(order(world)).toEqual(["green", "red"]);
  });
});
