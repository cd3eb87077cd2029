import { Camera, image, sceneOf, Vector, World } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import { asciiMap, readTiled, TileMap } from "@cosmic/tiles";
import { expect, test } from "vitest";
import { ids, layer, MAPS, map, PLAIN, tag } from "./support/awkward-maps.ts";
import { gameOn, Walker } from "./support/worlds.ts";

const sheet = image("sheet.png", { width: 16, height: 16 });
const filled = (side) =>
  asciiMap(`${"#".repeat(side)}\n`.repeat(side), {
    tileSize: 16,
    legend: { "#": { image: sheet } },
  });
const read = (text) => readTiled("m", { m: text, "art/plain.png": "plain.png" });

function filmed(data, position, { wraps = false, width = 100, start = () => {} } = {}) {
  const options = { wraps, kinds: { Camera }, screen: { width, height: width } };
  const begin = (step, tiles) => [
    step.add(new Camera(), { position: new Vector(position.x, position.y) }),
    start(step, tiles),
  ];
  const world = World.start(gameOn(data, begin, options));
  return { world, marks: () => sceneOf(world).marks };
}

/** The screen's rectangle for each picture in some marks. */
const quadsOf = (marks) =>
  marks.flatMap(({ shape, x, y }) =>
    shape.quads.map((quad) => ({ ...quad, x: quad.x + x, y: quad.y + y })),
  );

const coverage = (marks, x, y) =>
  quadsOf(marks).filter(
    (it) => x >= it.x && x < it.x + it.width && y >= it.y && y < it.y + it.height,
  ).length;

test("only the chunks in sight are drawn, whatever the map's size", () => {
  for (const side of [64, 512])
    expect(filmed(filled(side), { x: 512, y: 512 }).marks()).toHaveLength(4);
});

test("a torus is covered exactly once round its corner, even if it is smaller than the picture", () => {
  for (const side of [3, 37]) {
    const marks = filmed(filled(side), { x: 0, y: 0 }, { wraps: true }).marks();
    for (const [x, y] of [
      [0, 0],
      [49, 49],
      [50, 49],
      [49, 50],
      [99, 99],
    ])
      expect(coverage(marks, x, y)).toBe(1);
  }
});

test("a chunk is kept until one of its cells changes, and clones do not share the change", () => {
  const { world, marks } = filmed(filled(32), { x: 256, y: 256 });
  const [before, clone] = [marks(), world.clone()];
  world.first(TileMap).setTile(world, { x: 250, y: 250 }, null);
  expect(marks().map(({ shape }, at) => shape === before[at].shape)).toEqual([
    false,
    true,
    true,
    true,
  ]);
  expect([coverage(marks(), 45, 45), coverage(sceneOf(clone).marks, 45, 45)]).toEqual([0, 1]);
});

test("an animated tile follows the clock", () => {
  const { world, marks } = filmed(read(MAPS.animation), { x: 50, y: 50 });
  const corners = [0, 7, 6].map((steps) => {
    run(world, steps);
    return quadsOf(marks()).find(({ x, y }) => x === 0 && y === 0).source.x;
  });
  expect(corners).toEqual([8, 16, 8]);
});

test("a frame of another size is stretched to its tile's, offset and all", () => {
  const text = MAPS["frames-of-other-sizes"].replace(
    /<layer.*<\/objectgroup>/s,
    layer(Array(360).fill(0).with(100, 100)),
  );
  const data = readTiled("m", {
    m: text,
    "art/plain.png": "plain.png",
    "art/small.png": "small.png",
  });
  expect(quadsOf(filmed(data, { x: 50, y: 50 }).marks())).toMatchObject([
    { x: 6, y: 18, width: 32, height: 24, source: { width: 16, height: 8 } },
  ]);
});

test("a layer with parallax lines up where Tiled's editor shows it to, and scrolls at its own speed", () => {
  const data = read(
    map({ parallaxoriginx: -60 }, PLAIN, layer(ids(360, 1, 1), { parallaxx: 0.5 })),
  );
  const leftOf = (x) => filmed(data, { x, y: 50 }).marks()[0].x;
  expect([leftOf(60), leftOf(100)]).toEqual([-10, -30]);
});

test("a repeating picture does not jump as the camera crosses the seam", () => {
  const picture = tag("image", { source: "art/plain.png", width: 32, height: 24 });
  const data = read(map({}, tag("imagelayer", { repeatx: 1, parallaxx: 0.33 }, picture)));
  const phaseAt = (x) => (filmed(data, { x, y: 20 }, { wraps: true }).marks()[0].x + 3200) % 32;
  expect(phaseAt(159.999)).toBeCloseTo(phaseAt(0));
});

test("a backdrop does not fill a terminal", () => {
  const picture = tag("image", { source: "art/plain.png", width: 32, height: 24 });
  const marks = filmed(read(map({}, tag("imagelayer", {}, picture))), { x: 0, y: 0 }).marks();
  expect(quadsOf(marks).map(({ standIn }) => standIn)).toEqual(["transparent"]);
});

test("objects in sight are drawn until they spawn, and text stays text", () => {
  const objects = tag(
    "objectgroup",
    {},
    tag("object", { id: 1, gid: 1, x: 20, y: 20, type: "Walker" }),
    tag("object", { id: 2, gid: 1, x: 2000, y: 20 }),
    tag("object", { id: 3, x: 30, y: 30, width: 40, height: 10 }, tag("text", {}, "&lt;hi&gt;")),
  );
  const data = read(map({ width: 400 }, PLAIN, objects));
  const seen = (start) =>
    filmed(data, { x: 0, y: 0 }, { start })
      .marks()
      .map(({ shape }) => shape.text ?? shape.type);
  expect(seen()).toEqual(["sprite", "<hi>"]);
  expect(seen((step, tiles) => tiles.spawn(step, { Walker }))).toEqual(["<hi>"]);
});
