// The ground and the buildings, which are painted by rule and not dot by dot.
import { Canvas } from "./canvas.js";

/** From 0 to 1, and always the same for the same numbers. */
function noise(x, y, seed = 0) {
  const wave = 43758.5453 * Math.sin(12.9898 * x + 78.233 * y + 37.719 * seed);
  return wave - Math.floor(wave);
}

const tile = (ink) => new Canvas(16, 16).fill(0, 0, 16, 16, ink);
const speckled = (base, speck, share, seed) =>
  tile((x, y) => (noise(x, y, seed) < share ? speck : base));

function grass(seed, petal) {
  const picture = speckled("v", "V", 0.1, seed);
  for (let tuft = 0; tuft < 3; tuft++) {
    const [x, y] = [1, 2].map((axis) => Math.floor(13 * noise(tuft, axis, seed)));
    const rows = petal ? [`.${petal}.`, `${petal}y${petal}`, ".e."] : ["e.e", ".e.", "..."];
    if (petal || tuft < seed) picture.fill(x, y, 3, 3, (across, down) => rows[down][across]);
  }
  return picture;
}

const water = (shift) =>
  tile((x, y) => (y % 8 === 2 && (x + shift + (y > 8 ? 7 : 0)) % 16 < 3 ? "c" : "b"));

const bricks = (light, face, joint) =>
  tile((x, y) => {
    const isJoint = y % 5 === 0 || (x + 4 * Math.floor(y / 5)) % 8 === 0;
    return isJoint ? joint : y % 5 === 1 ? light : face;
  });

/** Grass that grows over the edges of a path or a pond. The bits are up, right, down and left. */
function fringe(sides) {
  return tile((x, y) => {
    const depths = [y, 15 - x, 15 - y, x].filter((_, side) => sides & (1 << side));
    const depth =
      depths.length > 1 ? 1 / Math.hypot(...depths.map((it) => 1 / (it + 1))) - 0.6 : depths[0];
    const edge = 1 + 1.4 * noise(x >> 1, y >> 1);
    return depth < edge ? "v" : depth < edge + 1 && "e";
  });
}

/** The tiles of land.tsj, in its order. The first fringe is blank, and marks the maps' Bounds. */
export const GROUND = [
  ...[grass(0), grass(1), grass(2), grass(3, "w"), grass(4, "i")],
  ...[speckled("t", "N", 0.05, 1), speckled("T", "t", 0.06, 2), water(0), water(2)],
  tile((x, y) => (y % 4 === 3 || (x + 5 * (y >> 2)) % 16 === 0 ? "n" : "N")),
  ...[speckled("d", "u", 0.14, 3), speckled("x", "k", 0.08, 4), bricks("g", "d", "x")],
  tile((x, y) => (y > 12 || x < 2 || y < 2 ? "m" : "T")),
  tile("k"),
  tile((x, y) => ((x + y) % 8 === 0 || (x - y) % 8 === 0 ? "r" : "R")),
  ...Array.from({ length: 16 }, (_, sides) => fringe(sides)),
];

function tree() {
  const picture = new Canvas(48, 48).fill(21, 34, 6, 12, (x) => (x < 3 ? "n" : "m"));
  for (const [left, top, size] of [
    [14, 10, 20],
    [9, 19, 17],
    [22, 19, 17],
    [15, 21, 18],
  ]) {
    picture.fill(left, top, size, size, (x, y) => {
      const from = (share) => Math.hypot(x - share * size, y - share * size) / size;
      const shade = from(0.36) + 0.12 * noise(x >> 1, y >> 1, left);
      return from(0.47) < 0.5 && (shade < 0.22 ? "l" : shade < 0.5 ? "e" : "E");
    });
  }
  return picture.outline();
}

function pine() {
  const picture = new Canvas(48, 48).fill(22, 38, 4, 8, "m");
  for (const tier of [2, 1, 0]) {
    picture.fill(8, 6 + 9 * tier, 32, 16, (x, y) => {
      const aside = x - 15.5;
      const isIn = Math.abs(aside) < 0.55 * y + 2 * tier + 1 && y < 14 + (x % 3);
      return (
        isIn && (aside + 4 * noise(x, y) < 0 && y < 13 ? "e" : aside < 3 && y < 14 ? "E" : "F")
      );
    });
  }
  return picture.outline();
}

function roof(picture, top, height, [light, dark], slope) {
  picture.fill(1, top, 46, height, (x, y) => {
    const isIn = Math.abs(x - 22.5) < 23 - slope * (height - 1 - y);
    return isIn && (y % 4 === 3 || (x + 3 * (y >> 2)) % 6 === 0 ? dark : light);
  });
}

function house(tiles) {
  const picture = new Canvas(48, 48).fill(3, 26, 42, 21, (x, y) =>
    x % 40 < 2 || y < 3 || y > 18 ? "m" : "w",
  );
  picture.fill(34, 2, 6, 8, "d").fill(33, 1, 8, 2, "g");
  roof(picture, 7, 20, tiles, 0.25);
  picture.fill(18, 32, 12, 15, "m").fill(19, 33, 10, 14, "n").fill(26, 40, 2, 2, "y");
  for (const left of [7, 33]) {
    picture.fill(left, 32, 8, 8, (x, y) => (x % 7 === 0 || y % 7 === 0 || y === 4 ? "m" : "y"));
  }
  return picture.outline();
}

function belfry() {
  const picture = new Canvas(48, 48);
  for (const left of [8, 24]) picture.paste(bricks("w", "g", "d"), left, 31);
  for (const left of [10, 35]) picture.fill(left, 14, 3, 17, (x) => (x < 2 ? "n" : "m"));
  picture.fill(10, 15, 28, 2, "m");
  roof(picture, 1, 14, ["b", "B"], 1.6);
  return picture.outline();
}

/** The tiles of tall.tsj, in its order. */
export const TALL = [tree(), pine(), house(["r", "R"]), house(["y", "o"]), belfry()];
