import { Camera, defineGame, image, Random, type Step, torus, Viewer, World } from "@cosmic/core";
import { asciiMap, type MapData, Mover, Solid, TileMap } from "@cosmic/tiles";
import { msEach } from "../timing.ts";

const TILE = 16;
const STOREY = 8;

/** Turns round at walls, and now and then jumps. */
class Walker extends Mover {
  override width = 12;
  override height = 14;
  override gravity = 900;
  pace = 60;

  override move(step: Step): void {
    if (this.onWall) this.pace = -this.pace;
    if (this.onFloor && step.random.chance(0.01)) this.vy = -250;
    this.vx = this.pace;
    super.move(step);
  }
}

class Lift extends Solid {
  override width = 48;
  override height = 8;
  override oneWay = true;
  override vx = 30;
}

/** Storeys with hills, walls, ledges and holes. */
function caves(side: number): MapData {
  const random = new Random(1);
  const rowOf = (pieces: readonly string[]): string =>
    Array.from({ length: side }, () => random.pick(pieces))
      .join("")
      .slice(0, side);
  const storey = [["."], ["."], ["."], ["."], ["......", "==="], ["."]];
  storey.push(["......", "......", "/##<", "#"], ["##########", "##########", "#######..."]);
  const rows = Array.from({ length: side }, (_, row) => rowOf(storey[row % STOREY] ?? []));
  const sheet = image("tiles.png", { width: TILE, height: TILE, columns: 4, pixelated: true });
  const legend = {
    "#": { solid: true, image: sheet },
    "=": { oneWay: true, image: sheet, frame: 1 },
    "/": { slope: [0, 1], image: sheet, frame: 2 },
    "<": { slope: [1, 0], image: sheet, frame: 3 },
  } as const;
  return asciiMap(rows.join("\n"), { tileSize: TILE, legend });
}

function worldOf(side: number, walkers: number, lifts = 0): World {
  const map = caves(side);
  const start = (step: Step): void => {
    const { random } = step;
    const place = () =>
      map.centerOf(random.integer(0, side - 1), STOREY * random.integer(0, side / STOREY - 1) + 2);
    step.add(new TileMap(), { map });
    step.add(new Camera());
    for (let count = 0; count < lifts; count++) step.add(new Lift(), { position: place() });
    for (let count = 0; count < walkers; count++) step.add(new Walker(), { position: place() });
  };
  const space = torus(map.pixelWidth, map.pixelHeight);
  const kinds = { TileMap, Camera, Walker, Lift };
  const screen = { width: 640, height: 360 };
  return World.start(
    defineGame({ name: "caves", space, screen, kinds, resources: { map }, start }),
  );
}

/** Milliseconds for a step of 1,000 walkers on 1,000 by 1,000 tiles. */
export function walkers(lifts: number): number {
  const world = worldOf(1000, 1000, lifts);
  const ms = msEach(() => world.step());
  const standing = world.every(Walker).filter(({ onFloor }) => onFloor).length;
  if (standing < 400) throw new Error(`expected most walkers on a floor, found ${standing}`);
  return ms;
}

/** The costs that should not grow with a map: a scene while scrolling, a clone, and a save. */
export function mapCosts(
  side: number,
): Record<"sceneMs" | "cloneMs" | "saveMs" | "saveBytes", number> {
  const world = worldOf(side, 0);
  const camera = world.first(Camera) as Camera;
  world.first(TileMap)?.setTile(world, { x: 0, y: 0 }, "#");
  const viewer = new Viewer();
  const sceneMs = msEach(() => {
    camera.position = world.space.wrap(camera.position.plus({ x: 3, y: 1 }));
    viewer.scene(world);
  });
  return {
    sceneMs,
    cloneMs: msEach(() => world.clone()),
    saveMs: msEach(() => world.save()),
    saveBytes: world.save().length,
  };
}

/** Milliseconds for a blast of 100 cells, and for one more cell and a clone, once many are dug. */
export function digCosts(dug: number): { blastMs: number; cloneMs: number } {
  const map = asciiMap(`${"#".repeat(1000)}\n`.repeat(1000), {
    tileSize: TILE,
    legend: { "#": {} },
  });
  const world = worldOn(map);
  const tiles = world.first(TileMap) as TileMap;
  const random = new Random(1);
  const anywhere = () => map.centerOf(random.integer(0, 989), random.integer(0, 989));
  for (let count = 0; count < dug; count++) tiles.setTile(world, anywhere(), null);
  // Each call digs in a clone, so that all start from the same number of changes.
  const dig = (cells: number): World => {
    const copy = world.clone();
    const corner = anywhere();
    for (let at = 0; at < cells; at++) {
      const offset = { x: TILE * (at % 10), y: TILE * Math.floor(at / 10) };
      copy.first(TileMap)?.setTile(copy, corner.plus(offset), null);
    }
    return copy;
  };
  return { blastMs: msEach(() => dig(100)), cloneMs: msEach(() => dig(1).clone()) };
}

/** Milliseconds to search for a goal six cells away, in a room with or without a door. */
export function pathCost(hasDoor: boolean): number {
  const rows = Array.from({ length: 1000 }, () => ".".repeat(1000));
  const room = ["#####", "#...#", hasDoor ? "....#" : "#...#", "#...#", "#####"];
  rows.splice(498, 5, ...room.map((row) => `${".".repeat(498)}${row}`));
  const map = asciiMap(rows.join("\n"), { tileSize: TILE, legend: { "#": { solid: true } } });
  const world = worldOn(map);
  const search = () =>
    world.first(TileMap)?.findPath(world, map.centerOf(506, 500), map.centerOf(500, 500));
  if (!!search() !== hasDoor) throw new Error("expected a path only where there is a door");
  return msEach(search);
}

function worldOn(map: MapData): World {
  const space = torus(map.pixelWidth, map.pixelHeight);
  const start = (step: Step): void => void step.add(new TileMap(), { map });
  return World.start(
    defineGame({ name: "map", space, kinds: { TileMap }, resources: { map }, start }),
  );
}
