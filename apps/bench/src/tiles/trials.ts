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
export function mapCosts(side: number): { sceneMs: number; cloneMs: number; saveBytes: number } {
  const world = worldOf(side, 0);
  const camera = world.first(Camera) as Camera;
  world.first(TileMap)?.setTile(world, { x: 0, y: 0 }, "#");
  const viewer = new Viewer();
  const sceneMs = msEach(() => {
    camera.position = world.space.wrap(camera.position.plus({ x: 3, y: 1 }));
    viewer.scene(world);
  });
  return { sceneMs, cloneMs: msEach(() => world.clone()), saveBytes: world.save().length };
}
