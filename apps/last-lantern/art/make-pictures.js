// Turns sprites.txt and font.txt into the PNG and JSON files in assets.
import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";

/** Each letter of sprites.txt, followed by its colour. */
const PALETTE = Object.fromEntries(
  `k0a0e1c wffffff gaab0c4 d555a78 yffe27a off9a3c rf0546c m992a50 nff9de2 vc9b8f0 p6f56b0
   l7ed957 e3a8f4a c7fe7f0 b3d8fd0 t1f4a48 s1a2c42 u33466a q56689a`
    .split(/\s+/)
    .map((entry) => [entry[0], entry.slice(1)]),
);
const CELL = { width: 7, height: 11 };

const here = (path) => new URL(path, import.meta.url);

/** The blocks of a file: a heading, and under it pictures side by side. */
function blocksOf(file) {
  return readFileSync(here(file), "utf8")
    .trim()
    .split("\n\n")
    .map((block) => {
      const [heading, ...lines] = block.split("\n");
      const rows = lines.map((line) => line.split(" "));
      return { heading, pictures: rows[0].map((_, at) => rows.map((row) => row[at])) };
    });
}

function dot(png, x, y, hex) {
  Buffer.from(hex.padEnd(8, "f"), "hex").copy(png.data, 4 * (y * png.width + x));
}

function paint(png, rows, left, top, colorOf) {
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      if (mark !== ".") dot(png, left + x, top + y, colorOf(mark));
    }
  }
}

function save(name, png, data) {
  writeFileSync(here(`../assets/${name}.png`), PNG.sync.write(png));
  writeFileSync(here(`../assets/${name}.json`), JSON.stringify(data));
}

/** A heading is a name, and any of: milliseconds a frame, `mirror`, and `bare` for no outline. */
function makeSprites() {
  const png = new PNG({ width: 192, height: 144 });
  const frames = [{ filename: "glow", frame: { x: 0, y: 0, w: 64, h: 64 } }];
  for (let at = 0; at < 64 * 64; at++) {
    const [x, y] = [at % 64, at >> 6];
    const light = Math.max(1 - Math.hypot(x - 31.5, y - 31.5) / 32, 0) ** 1.6;
    dot(png, x, y, `ffffff${(16 * Math.round(12 * light)).toString(16).padStart(2, "0")}`);
  }
  const frameTags = [];
  let [x, y, bottom] = [64, 0, 64];
  for (const { heading, pictures } of blocksOf("sprites.txt")) {
    const [name, ...options] = heading.split(" ");
    const duration = Number(options[0]) || undefined;
    if (duration)
      frameTags.push({ name, from: frames.length, to: frames.length + pictures.length - 1 });
    for (const [at, half] of pictures.entries()) {
      const rows = half.map(
        (row) => row + (options.includes("mirror") ? [...row].reverse().join("") : ""),
      );
      const margin = options.includes("bare") ? 0 : 1;
      const [w, h] = [rows[0].length + 2 * margin, rows.length + 2 * margin];
      if (x + w > png.width) [x, y] = [0, bottom];
      for (const [dx, dy] of margin
        ? [
            [0, 1],
            [2, 1],
            [1, 0],
            [1, 2],
          ]
        : []) {
        paint(png, rows, x + dx, y + dy, () => PALETTE.k);
      }
      paint(png, rows, x + margin, y + margin, (mark) => PALETTE[mark]);
      frames.push({ filename: at ? `${name} ${at}` : name, frame: { x, y, w, h }, duration });
      [x, bottom] = [x + w, Math.max(bottom, y + h)];
    }
  }
  save("sprites", png, { frames, meta: { size: { w: png.width, h: png.height }, frameTags } });
}

/** A heading lists the characters beneath it. Each gets a shadow, and is as wide as its ink. */
function makeFont() {
  const blocks = blocksOf("font.txt");
  const png = new PNG({ width: 13 * CELL.width, height: blocks.length * CELL.height });
  const advances = { " ": 3 };
  for (const [row, { heading, pictures }] of blocks.entries()) {
    for (const [column, rows] of pictures.entries()) {
      const [x, y] = [column * CELL.width, row * CELL.height + 1];
      paint(png, rows, x, y + 1, () => PALETTE.k);
      paint(png, rows, x, y, () => PALETTE.w);
      advances[heading[column]] = 2 + Math.max(...rows.map((line) => line.lastIndexOf("#")));
    }
  }
  save("font", png, { ...CELL, characters: blocks.map(({ heading }) => heading), advances });
}

makeSprites();
makeFont();
