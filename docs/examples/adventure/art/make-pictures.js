// Makes the game's pictures and font, from sprites.txt, font.txt and scenery.js.
import { readFileSync } from "node:fs";
import { Canvas, sheetOf, writeAsset } from "./canvas.js";
import { GROUND, TALL } from "./scenery.js";

/** The sprites that are also tiles, after those of the ground. */
const PROPS = ["bush", "stump", "boulder", "fence", "bed", "table", "crystal", "plate"];
const SPRITE_CELL = 26;
const LETTER = { width: 9, height: 12 };

/** A file has headings. Under each are frames side by side, and each frame is a list of rows. */
function* drawingsIn(file) {
  const text = readFileSync(new URL(file, import.meta.url), "utf8");
  for (const [, heading, body] of text.matchAll(/^(.+)\n((?:.+\n)+)/gm)) {
    const frames = [];
    for (const line of body.trim().split("\n")) {
      for (const [at, row] of line.split(" ").entries()) frames[at] = [...(frames[at] ?? []), row];
    }
    yield [heading, frames];
  }
}

const sprites = new Map();
for (const [heading, frames] of drawingsIn("sprites.txt")) {
  const [name, ...notes] = heading.split(" ");
  const edge = notes.includes("bare") ? 0 : 1;
  for (const [at, rows] of frames.entries()) {
    const drawn = rows[0].length;
    const width = notes.includes("mirror") ? 2 * drawn : drawn;
    const picture = new Canvas(width + 2 * edge, rows.length + 2 * edge);
    picture.fill(edge, edge, width, rows.length, (x, y) => rows[y][x < drawn ? x : width - 1 - x]);
    sprites.set(at > 0 ? `${name} ${at}` : name, edge ? picture.outline() : picture);
  }
}

const frames = {};
const cells = [...sprites].map(([name, picture], at) => {
  const [x, y] = [(at % 8) * SPRITE_CELL, (at >> 3) * SPRITE_CELL];
  frames[name] = { frame: { x, y, w: picture.width, h: picture.height }, color: picture.mainColor };
  return new Canvas(SPRITE_CELL, SPRITE_CELL).paste(picture, 0, 0);
});
const sheet = sheetOf(cells, 8);
sheet.save("sprites.png");
writeAsset(
  "sprites.json",
  JSON.stringify({ frames, meta: { size: { w: sheet.width, h: sheet.height } } }),
);

const props = PROPS.map((name) => {
  const picture = sprites.get(name);
  return new Canvas(16, 16).paste(picture, 8 - (picture.width >> 1), 15 - picture.height);
});
sheetOf([...GROUND, ...props], 8).save("land.png");
sheetOf(TALL, TALL.length).save("tall.png");

const alphabet = [...drawingsIn("font.txt")];
const characters = alphabet.map(([heading]) => heading);
const columns = Math.max(...characters.map((row) => row.length));
const font = new Canvas(columns * LETTER.width, alphabet.length * LETTER.height);
const advances = { " ": 4 };
for (const [line, [heading, letters]] of alphabet.entries()) {
  for (const [at, rows] of letters.entries()) {
    const [left, top, width] = [at * LETTER.width, line * LETTER.height + 2, rows[0].length];
    for (const [drop, ink] of [
      [1, "k"],
      [0, "W"],
    ]) {
      font.fill(left, top + drop, width, rows.length, (x, y) => rows[y][x] === "#" && ink);
    }
    advances[heading[at]] = width + 1;
  }
}
font.save("font.png");
writeAsset("font.json", JSON.stringify({ ...LETTER, characters, advances }));
