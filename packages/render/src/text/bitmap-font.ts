import { type ImageFile, image } from "../sprites/image.ts";
import { DataReader } from "../support/data-reader.ts";
import { fileName } from "../support/file-name.ts";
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
  const name = `The font of ${fileName(urls[0] ?? "no picture")}`;
  const isFnt = typeof data === "string" && !data.trim().startsWith("{");
  const root = DataReader.of(isFnt ? parseFnt(data, name) : data, name);
  const pagesOf = (width: number, height: number): ImageFile[] =>
    urls.map((page) => image(page, { width, height, pixelated: true, ...options }));
  return root.get("characters").optional
    ? readGrid(root, pagesOf)
    : readBmFont(root, pagesOf, urls.length);
}

type PagesOf = (width: number, height: number) => ImageFile[];

function readGrid(root: DataReader, pagesOf: PagesOf): BitmapFont {
  const [width, height] = [root.get("width").number(1), root.get("height").number(1)];
  const advances = root.get("advances").optional;
  const rows = root
    .get("characters")
    .items()
    .map((row) => [...row.string()]);
  const glyphs = rows.flatMap((characters, row) =>
    characters.map((character, column): [string, Glyph] => {
      const source = { x: column * width, y: row * height, width, height };
      const advance = advances?.get(character).optional?.number() ?? width;
      return [character, { page: 0, source, x: 0, y: 0, advance }];
    }),
  );
  const nothing = { x: 0, y: 0, width: 0, height: 0 };
  const advance = advances?.get(" ").optional?.number() ?? width;
  const space: Glyph = { page: 0, source: nothing, x: 0, y: 0, advance };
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

function readBmFont(root: DataReader, pagesOf: PagesOf, pageCount: number): BitmapFont {
  const common = root.get("common");
  const lineHeight = common.get("lineHeight").number(1);
  const characterAt = (code: DataReader): string =>
    String.fromCodePoint(code.integer(0, LAST_CODE_POINT));
  // BMFont gives the id -1 to its sign for a missing character.
  const chars = root
    .get("chars")
    .items()
    .filter((char) => char.get("id").number() >= 0);
  if (chars.length === 0) throw root.get("chars").unexpected("at least one character", "none");
  const glyphs = chars.map((char): [string, Glyph] => {
    const number = (key: string, least?: number): number => char.get(key).number(least);
    const page = char.get("page").optional?.integer(0, Infinity) ?? 0;
    if (page >= pageCount) {
      throw char.get("page").unexpected(`a picture for page ${page}`, `${pageCount} in all`);
    }
    const [x, y] = [number("x", 0), number("y", 0)];
    const source = { x, y, width: number("width", 0), height: number("height", 0) };
    const metrics = { x: number("xoffset"), y: number("yoffset"), advance: number("xadvance") };
    return [characterAt(char.get("id")), { page, source, ...metrics }];
  });
  const kerning = (root.get("kernings").optional?.items() ?? []).map((pair) => [
    characterAt(pair.get("first")) + characterAt(pair.get("second")),
    pair.get("amount").number(),
  ]);
  const pageSide = (key: string): number => common.get(key).optional?.number(0) ?? 0;
  return {
    type: "bitmapFont",
    pages: pagesOf(pageSide("scaleW"), pageSide("scaleH")),
    // A size below 0 says that it is the height of the characters rather than of the line.
    size: Math.abs(root.get("info").optional?.get("size").optional?.number() ?? 0) || lineHeight,
    lineHeight,
    glyphs: Object.fromEntries(glyphs),
    kerning: Object.fromEntries(kerning),
  };
}

/**
 * A `.fnt` file in the shape of BMFont's JSON. The plain and XML forms are both a flat list of
 * tags with `key=value` pairs, and only numbers are wanted from them, so one scan reads either.
 */
function parseFnt(fnt: string, name: string): object {
  if (fnt.startsWith("BMF")) {
    throw new TypeError(`${name}: expected BMFont's text, XML or JSON, found its binary form`);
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
  if (!common) throw new TypeError(`${name}: expected BMFont's text, found no "common" line in it`);
  // Some tools count one more character than they write.
  const count = Number(tags.get("chars")?.[0]?.count);
  if (chars.length < count - 1) {
    throw new TypeError(`${name}: expected ${count} characters, found ${chars.length}`);
  }
  return { info: tags.get("info")?.[0], common, chars, kernings: tags.get("kerning") };
}
