// Traces the games' bitmap fonts into web fonts, so that their menus have their own lettering.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import opentype from "opentype.js";
import { PNG } from "pngjs";
import { runnerImport } from "vite";

/** An em is eight of the font's pixels, so it is sharp at 16px, 24px and so on. */
const PIXEL = 128;
const EM = 8 * PIXEL;

/** `baseline` is the row of a cell that letters stand on. */
const FONTS = [
  {
    game: "moon-caves",
    source: "src/art/sheets.ts",
    picture: "assets/images/font.png",
    baseline: 7,
  },
  { game: "last-lantern", source: "src/art.ts", picture: "assets/font.png", baseline: 8 },
  {
    game: "bellwether",
    folder: "../docs/examples/adventure",
    source: "src/art.ts",
    picture: "src/assets/font.png",
    baseline: 9,
  },
];

/** A square for each bright pixel. Dark ones are a letter's shadow. */
function trace(png, { x: left, y: top, width, height }, baseline) {
  const path = new opentype.Path();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [red, , , alpha] = png.data.subarray(4 * ((top + y) * png.width + left + x));
      if (red < 128 || alpha < 128) continue;
      const [across, up] = [x * PIXEL, (baseline - y - 1) * PIXEL];
      path.moveTo(across, up);
      path.lineTo(across + PIXEL, up);
      path.lineTo(across + PIXEL, up + PIXEL);
      path.lineTo(across, up + PIXEL);
      path.close();
    }
  }
  return path;
}

for (const { game, folder = game, source, picture, baseline } of FONTS) {
  const pathOf = (file) => fileURLToPath(new URL(`../../${folder}/${file}`, import.meta.url));
  const resolve = { conditions: ["@cosmic/source"], noExternal: [/^@cosmic/, "jsonc-parser"] };
  const { module } = await runnerImport(pathOf(source), {
    environments: { inline: { resolve } },
  });
  const png = PNG.sync.read(readFileSync(pathOf(picture)));
  const glyphs = Object.entries(module.font.glyphs).map(([letter, { source, advance }]) => {
    const unicode = letter.codePointAt(0);
    const path = trace(png, source, baseline);
    return new opentype.Glyph({
      name: `u${unicode}`,
      unicode,
      advanceWidth: advance * PIXEL,
      path,
    });
  });
  const font = new opentype.Font({
    familyName: game,
    styleName: "Regular",
    unitsPerEm: EM,
    ascender: EM,
    descender: -2 * PIXEL,
    glyphs: [new opentype.Glyph({ name: ".notdef", advanceWidth: 0 }), ...glyphs],
  });
  writeFileSync(
    new URL(`../src/games/${game}.otf`, import.meta.url),
    Buffer.from(font.toArrayBuffer()),
  );
}
