import opentype from "opentype.js";
import { PNG } from "pngjs";

export const PALETTE = {
  r: "#ff0000",
  g: "#00ff00",
  b: "#0000ff",
  y: "#ffff00",
  c: "#00ffff",
  m: "#ff00ff",
  n: "#fe00ff",
  w: "#ffffff",
  ".": "#000000",
};

/** A picture from rows of the palette's letters. A dot is transparent. */
function png(...rows: string[]) {
  const picture = new PNG({ width: rows[0]!.length, height: rows.length });
  const pixels = [...rows.join("")].map(
    (letter) => PALETTE[letter].slice(1) + (letter === "." ? "00" : "ff"),
  );
  picture.data = Buffer.from(pixels.join(""), "hex");
  return PNG.sync.write(picture);
}

/** A font of blocks as high as capitals: `M` is 1 em wide, and `i` and the space are a quarter. */
function blockFont() {
  const block = (character: string, width: number, height: number) => {
    const path = new opentype.Path();
    path.moveTo(0, 0);
    path.lineTo(width, 0);
    path.lineTo(width, height);
    path.lineTo(0, height);
    path.close();
    const unicode = character.codePointAt(0);
    return new opentype.Glyph({ name: `u${unicode}`, unicode, advanceWidth: width, path });
  };
  const missing = new opentype.Glyph({
    name: ".notdef",
    advanceWidth: 500,
    path: new opentype.Path(),
  });
  const glyphs = [missing, block(" ", 250, 0), block("M", 1000, 720), block("i", 250, 720)];
  const metrics = { unitsPerEm: 1000, ascender: 1100, descender: -100 };
  const font = new opentype.Font({
    familyName: "Blocks",
    styleName: "Regular",
    ...metrics,
    glyphs,
  });
  return Buffer.from(font.toArrayBuffer());
}

/** The files that are served beside the page. */
export const files = {
  // A green tile with red all round it.
  "tiles.png": png(
    ...Array.from({ length: 12 }, (_, y) => (y >> 2 === 1 ? "rrrrggggrrrr" : "r".repeat(12))),
  ),
  // One picture, upright and then turned clockwise.
  "packed.png": png("rgbmyr", "ycwmcg", "mmmmwb"),
  "keyed.png": png("mn", "gm"),
  "panel.png": png("rgb", "ywc", "bgr"),
  "letters.png": png("ww.w", "w..w"),
  "quarters.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
    <path d="M0 0h1v1H0z" fill="#f00"/><path d="M1 0h1v1H1z" fill="#0f0"/>
    <path d="M0 1h1v1H0z" fill="#00f"/><path d="M1 1h1v1H1z" fill="#ff0"/></svg>`,
  "blocks.otf": blockFont(),
};
