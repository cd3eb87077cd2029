import { World } from "@cosmic/core";
import { arrange, run, runUntil } from "@cosmic/core/testing";
import ionPuzzler, {
  Countdown,
  Fighter,
  LoosePiece,
  Scoreboard,
  Store,
  StoredPiece,
} from "@cosmic/ion-puzzler";

// The field, measured here afresh from the rules at 80 to the unit.
export const PLAY_TOP = 360;
export const PLAY_MIDDLE = 480;
export const PLAY_BOTTOM = 600;
export const STORAGE_TOP = 640;
export const FLOOR = 1040;

const MATTERS = { R: "red", G: "green", B: "blue", D: "debris" };

/** A game in which nothing drops. `store` draws the storage, top row first, with dots for gaps. */
export function scene({ store = [] as string[], fighter = {}, speed = "normal", score = 0 } = {}) {
  const world = World.start(ionPuzzler, { setup: { speed } });
  arrange(world, (step) => {
    step.remove(world.first(Countdown));
    Object.assign(world.first(Fighter), fighter);
    world.first(Scoreboard).score = score;
    world.first(Scoreboard).feats.debris = score / 5;
    for (const [row, letters] of store.toReversed().entries()) {
      for (const [column, letter] of [...letters].entries()) {
        const place = { column, x: 40 + 80 * column, y: FLOOR - 40 - 80 * row };
        if (letter !== ".") step.add(new StoredPiece(), { matter: MATTERS[letter], ...place });
      }
    }
  });
  return world;
}

export function release(world, letter, x, y) {
  const piece = new LoosePiece();
  arrange(world, (step) => step.add(piece, { matter: MATTERS[letter], x, y, age: 1 }));
  return piece;
}

/** Lets a piece fall into a column from below the fighter. */
export function releaseOver(world, letter, column) {
  return release(world, letter, 40 + 80 * column, PLAY_BOTTOM - 10);
}

/** Plays until nothing more moves or clears. */
export function settle(world) {
  const isCalm = () => !world.first(LoosePiece) && world.first(Store).isAtRest(world);
  return [...run(world, 1), ...runUntil(world, () => world.ending || isCalm(), { limit: 600 })];
}

/** The storage as `scene` takes it, read from where the pieces really are. */
export function pictureOf(world) {
  const rows: string[][] = [];
  for (const { x, y, matter } of world.every(StoredPiece)) {
    const row = (FLOOR - 40 - y) / 80;
    rows[row] ??= [..."....."];
    rows[row][(x - 40) / 80] = matter[0].toUpperCase();
  }
  return rows.map((letters) => letters.join("")).reverse();
}

/** Each ending, as a game about half a second short of it with no key to press. */
export const nearEndings = {
  won() {
    const world = scene({ store: ["B....", "GRG.D"], score: 85 });
    releaseOver(world, "B", 3);
    return world;
  },
  overflowed() {
    const world = scene({ store: ["R....", "G....", "B....", "G..B.", "RD.GR"], score: 35 });
    release(world, "B", 40, 520);
    return world;
  },
  clogged() {
    const world = scene({ store: [".D...", "RD.D.", "DG.BD"], score: 20 });
    releaseOver(world, "D", 2);
    return world;
  },
  crushed() {
    const world = scene({ store: ["..G..", ".RG.B"], score: 50 });
    release(world, "R", 200, PLAY_MIDDLE - 100);
    release(world, "B", 200, PLAY_MIDDLE - 190);
    return world;
  },
};
