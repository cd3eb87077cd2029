import * as v from "valibot";
import { type ImageFile, image } from "../sprites/image.ts";
import { fileName } from "../support/file-name.ts";
import { checked, DataFault, jsonOf, numeric, reading, whole } from "../support/read-data.ts";
import type { BitmapFont, Glyph } from "./font.ts";

/** A font whose picture is a grid of equal cells. See {@link bitmapFont}. */
export interface FontGrid {
  /** The characters in the picture: one string for each row of cells. */
  readonly characters: readonly string[];
  /** The width of a cell, in pixels. */
  readonly width: number;
  /** The height of a cell, in pixels. */
  readonly height: number;
  /** How far some characters move the pen, where that is not a whole cell: `{ i: 3 }`. */
  readonly advances?: Readonly<Record<string, number>>;
}

/** How a bitmap font's pictures are shown. It is `pixelated` unless that is turned off. */
export type BitmapFontOptions = Pick<ImageFile, "pixelated" | "colorKey">;

const LAST_CODE_POINT = 0x10ffff;

/**
 * A font cut from a picture, or from one for each of its pages. `data` is a {@link FontGrid}, or
 * a BMFont description: the text of its `.fnt` file, plain or XML, or its JSON. List the font in
 * the game's `assets`.
 * @throws Error that names the font and the place of the fault in its data.
 * @example
 * const tiny = bitmapFont("tiny.png", { width: 6, height: 8, characters: ["ABCDEF", "012345"] });
 */
export function bitmapFont(
  url: string | readonly string[],
  data: FontGrid | string | object,
  options: BitmapFontOptions = {},
): BitmapFont {
  const urls = typeof url === "string" ? [url] : url;
  const isFnt = typeof data === "string" && !data.trim().startsWith("{");
  const pagesOf = (width: number, height: number): ImageFile[] =>
    urls.map((page) => image(page, { width, height, pixelated: true, ...options }));
  return reading(`The font of ${fileName(urls[0] ?? "no picture")}`, () => {
    const root = isFnt ? parseFnt(data) : jsonOf(data);
    refuseDistanceField(root);
    const isGrid = Object.hasOwn(root as object, "characters");
    return isGrid ? readGrid(root, pagesOf) : readBmFont(root, pagesOf, urls.length);
  });
}

/** Its picture holds distances to edges, which only a shader of its own can turn into letters. */
function refuseDistanceField(root: unknown): void {
  const marks = v.object({
    distanceField: v.nullish(v.object({ fieldType: v.string() })),
    // msdf-atlas-gen has a format of its own.
    atlas: v.nullish(v.object({ type: v.string() })),
  });
  const { distanceField, atlas } = checked(marks, root);
  const type = distanceField?.fieldType ?? atlas?.type ?? "";
  if (!/sdf/i.test(type)) return;
  const remedy = "Export a plain bitmap font";
  throw new DataFault(
    "",
    `it is a distance-field font (${type}), which cannot be drawn. ${remedy}`,
  );
}

type PagesOf = (width: number, height: number) => ImageFile[];

function readGrid(root: unknown, pagesOf: PagesOf): BitmapFont {
  const grid = v.object({
    width: numeric(1),
    height: numeric(1),
    characters: v.array(v.string()),
    advances: v.nullish(v.record(v.string(), numeric()), {}),
  });
  const { width, height, characters, advances } = checked(grid, root);
  const rows = characters.map((row) => [...row]);
  const glyphs = rows.flatMap((characters, row) =>
    characters.map((character, column): [string, Glyph] => {
      const source = { x: column * width, y: row * height, width, height };
      return [character, { page: 0, source, x: 0, y: 0, advance: advances[character] ?? width }];
    }),
  );
  const nothing = { x: 0, y: 0, width: 0, height: 0 };
  const space: Glyph = { page: 0, source: nothing, x: 0, y: 0, advance: advances[" "] ?? width };
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return {
    type: "bitmapFont",
    pages: pagesOf(columns * width, rows.length * height),
    size: height,
    lineHeight: height,
    glyphs: Object.fromEntries([[" ", space], ...glyphs]),
    kerning: {},
  };
}

function readBmFont(root: unknown, pagesOf: PagesOf, pageCount: number): BitmapFont {
  const [code, pageSide] = [whole(LAST_CODE_POINT), v.nullish(numeric(0), 0)];
  const char = v.object({
    // BMFont gives the id -1 to its sign for a missing character.
    id: v.pipe(numeric(), v.integer(), v.maxValue(LAST_CODE_POINT)),
    page: v.nullish(whole(), 0),
    ...v.entriesFromList(["x", "y", "width", "height"], numeric(0)),
    ...v.entriesFromList(["xoffset", "yoffset", "xadvance"], numeric()),
  });
  const font = v.object({
    info: v.nullish(v.object({ size: v.nullish(numeric(), 0) }), {}),
    common: v.object({ lineHeight: numeric(1), scaleW: pageSide, scaleH: pageSide }),
    chars: v.array(char),
    kernings: v.nullish(v.array(v.object({ first: code, second: code, amount: numeric() })), []),
  });
  const { info, common, chars, kernings } = checked(font, root);
  const glyphs = chars.flatMap(({ id, page, xoffset, yoffset, xadvance, ...source }, at) => {
    if (id < 0) return [];
    if (page >= pageCount) {
      const reason = `expected a picture for page ${page}, found ${pageCount} in all`;
      throw new DataFault(`chars[${at}].page`, reason);
    }
    return [
      [
        String.fromCodePoint(id),
        { page, source, x: xoffset, y: yoffset, advance: xadvance },
      ] as const,
    ];
  });
  if (glyphs.length === 0) throw new DataFault("chars", "expected at least one, found none");
  return {
    type: "bitmapFont",
    pages: pagesOf(common.scaleW, common.scaleH),
    // A size below 0 says that it is the height of the characters rather than of the line.
    size: Math.abs(info.size) || common.lineHeight,
    lineHeight: common.lineHeight,
    glyphs: Object.fromEntries(glyphs),
    kerning: Object.fromEntries(
      kernings.map(({ first, second, amount }) => [String.fromCodePoint(first, second), amount]),
    ),
  };
}

/**
 * A `.fnt` file in the shape of BMFont's JSON. The plain and XML forms are both a flat list of
 * tags with `key=value` pairs, and no text with spaces is wanted from them, so one scan reads either.
 */
function parseFnt(fnt: string): object {
  if (fnt.startsWith("BMF")) {
    throw new DataFault("", `expected BMFont's text, XML or JSON, found its binary form`);
  }
  const tags = new Map<string, Record<string, string>[]>();
  let pairs: Record<string, string> = {};
  for (const [, word = "", value] of fnt.matchAll(/(\w+)(?:=("[^"\n]*"|[^\s/>]*))?/g)) {
    if (value !== undefined) {
      pairs[word] = value.replace(/["']/g, "");
      continue;
    }
    pairs = {};
    if (!tags.has(word)) tags.set(word, []);
    tags.get(word)?.push(pairs);
  }
  const [common] = tags.get("common") ?? [];
  const chars = tags.get("char") ?? [];
  if (!common) throw new DataFault("", `expected BMFont's text, found no "common" line in it`);
  // Some tools count one more character than they write.
  const count = Number(tags.get("chars")?.[0]?.count);
  if (chars.length < count - 1) {
    throw new DataFault("", `expected ${count} characters, found ${chars.length}`);
  }
  const [info, distanceField] = [tags.get("info")?.[0], tags.get("distanceField")?.[0]];
  return { info, distanceField, common, chars, kernings: tags.get("kerning") };
}
