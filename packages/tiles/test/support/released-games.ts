// The games that wrote the files in ../fixtures, under the first release. Their rules must not change.
import { bounded, button, defineGame } from "@cosmic/core";
import { asciiMap, Jump, Mover, Solid, TileMap } from "@cosmic/tiles";

export class Hero extends Mover {
  width = 10;
  height = 14;
  gravity = 900;
  jump = new Jump({ height: 56 });

  move(step) {
    const { held, pressed } = step.input(controls);
    if (pressed.grow) this.height += 10;
    if (pressed.stand) Object.assign(this, { height: 24, y: this.y - 5 });
    if (pressed.dig) step.first(TileMap).setTile(step, { x: this.x, y: this.y + 12 }, null);
    if (pressed.build) step.first(TileMap).setTile(step, { x: 88, y: 8 }, "Ladder");
    this.jump.update(step, this, held.jump);
    super.move(step);
  }
}

export class Lift extends Solid {
  width = 48;
  height = 8;
}

const controls = Object.fromEntries(
  ["Jump", "Grow", "Stand", "Dig", "Build"].map((name) => [
    name.toLowerCase(),
    button({ keys: [`Key${name[0]}`] }),
  ]),
);

export const legend = {
  "#": { solid: true },
  "=": { oneWay: true },
  H: { type: "Ladder" },
  "@": { object: "Hero" },
};

export function releasedGame(rows, start = () => {}, more = {}) {
  const map = asciiMap(rows, { tileSize: 16, legend: more.legend ?? legend });
  return defineGame({
    name: "released",
    space: bounded(4000, 4000),
    resources: { map },
    controls,
    ...more.game,
    kinds: { TileMap, Hero, Lift, ...more.kinds },
    start(step) {
      step.add(new TileMap(), { map }).spawn(step, { Hero, ...more.kinds });
      start(step);
    },
  });
}

const withLift = (hero, lift) =>
  releasedGame("#", (step) => {
    step.add(new Hero(), hero);
    step.add(new Lift(), lift);
  });

export const MINE = `..@.................\n${`${"#".repeat(20)}\n`.repeat(20)}`;

/** Each game, and what was held at each of its 90 steps. */
export const released = {
  "rising-lift": {
    game: withLift({ x: 200, y: 3489 }, { x: 200, y: 3500, vy: -120 }),
    input: (at) => ({ jump: at >= 10 }),
  },
  "under-lift": {
    game: withLift({ x: 200, y: 540, vy: -300 }, { x: 200, y: 500, vy: 120 }),
    input: () => ({}),
  },
  "grow-on-ledge": {
    game: releasedGame("...\n.@.\n===\n...\n###"),
    input: (at) => ({ grow: at === 10 }),
  },
  "stand-in-tunnel": {
    game: releasedGame(".........\n#########\n....@....\n#########"),
    input: (at) => ({ stand: at === 10 }),
  },
  mine: {
    game: releasedGame(MINE),
    input: (at) => ({ dig: at % 20 === 5, build: at === 7 }),
  },
};
