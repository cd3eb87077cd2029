// A picture in memory, which is painted with the letters of the game's palette.
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";

const PALETTE = {
  ...{ k: "1b1528", x: "3b3650", d: "6b6680", g: "b9b4c4", w: "fff6e0", W: "ffffff" },
  ...{ m: "6e4128", n: "a8683c", N: "c08550", t: "d9b078", T: "ecd29a", s: "f2b88a" },
  ...{ R: "8f2d45", r: "d9484f", o: "f28c38", y: "ffd75e", i: "f59ab5" },
  ...{ F: "1f4a3c", E: "2d6644", e: "4e9e4a", v: "63b04f", V: "74bf55", l: "8fd05a" },
  ...{ B: "2c4a8a", b: "3f7fc9", c: "7fd8e8", P: "5b3f8f", p: "9a6bd0", u: "57506b" },
};

export class Canvas {
  constructor(width, height) {
    Object.assign(this, { width, height });
    this.dots = Array.from({ length: height }, () => new Array(width));
  }

  /** `ink` is a letter, or a function that gives one for each dot. */
  fill(left, top, width, height, ink) {
    for (let y = Math.max(top, 0); y < Math.min(top + height, this.height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + width, this.width); x++) {
        const letter = typeof ink === "function" ? ink(x - left, y - top) : ink;
        if (letter && letter !== ".") this.dots[y][x] = letter;
      }
    }
    return this;
  }

  paste(other, left, top) {
    return this.fill(left, top, other.width, other.height, (x, y) => other.dots[y][x]);
  }

  /** Puts a dark line round all that has been painted. */
  outline() {
    const before = this.dots.map((row) => [...row]);
    const isBeside = (x, y) =>
      before[y][x - 1] || before[y][x + 1] || before[y - 1]?.[x] || before[y + 1]?.[x];
    return this.fill(
      0,
      0,
      this.width,
      this.height,
      (x, y) => !before[y][x] && isBeside(x, y) && "k",
    );
  }

  /** Its commonest colour but for the outline's, which is all that a terminal shows of it. */
  get mainColor() {
    const letters = this.dots.flat().filter((letter) => letter && letter !== "k");
    const countOf = (letter) => letters.filter((each) => each === letter).length;
    return `#${PALETTE[letters.sort((one, other) => countOf(other) - countOf(one))[0]]}`;
  }

  save(name) {
    const png = new PNG({ width: this.width, height: this.height });
    const colors = this.dots.flatMap((row) =>
      Array.from(row, (it) => (it ? `${PALETTE[it]}ff` : "00000000")),
    );
    png.data = Buffer.from(colors.join(""), "hex");
    writeAsset(name, PNG.sync.write(png));
  }
}

/** Lays pictures of one size out in rows. */
export function sheetOf(pictures, columns) {
  const [{ width, height }] = pictures;
  const sheet = new Canvas(columns * width, Math.ceil(pictures.length / columns) * height);
  for (const [at, picture] of pictures.entries()) {
    sheet.paste(picture, (at % columns) * width, Math.floor(at / columns) * height);
  }
  return sheet;
}

export function writeAsset(name, contents) {
  writeFileSync(new URL(`../src/assets/${name}`, import.meta.url), contents);
}
