import type { Point } from "@cosmic/math";
import { DataReader } from "../support/data-reader.ts";
import { fileName } from "../support/file-name.ts";
import { cornersOf, type Rectangle, rectangleAround } from "../support/rectangle.ts";
import type { FrameAnimation } from "./animation.ts";
import { type ClipOptions, readClips } from "./atlas-clips.ts";
import { cropFrame } from "./frames.ts";
import type { Borders, Frame, ImageFile } from "./image.ts";
import { frameNumber, lookUp } from "./names.ts";

/** Where one of Aseprite's slices lies within the untrimmed frames, from one frame onwards. */
export interface SliceKey extends Rectangle {
  /** The first frame that it holds for. */
  readonly frame: number;
}

/** A packed sheet. Make one with {@link atlas}, and use it wherever an image is wanted. */
export interface Atlas extends ImageFile {
  /** The packed frames in the file's order, and then one for each slice. */
  readonly frames: readonly Frame[];
  /** Frame numbers by the names of frames, with and without an extension, and of slices. */
  readonly names: Readonly<Record<string, number>>;
  /** Aseprite's tags and TexturePacker's animations, by name. */
  readonly clips: Readonly<Record<string, FrameAnimation>>;
  /** Aseprite's slices, by name. See {@link sliceOf}. */
  readonly slices: Readonly<Record<string, readonly SliceKey[]>>;
}

/** See {@link atlas}. */
export interface AtlasOptions extends Pick<ImageFile, "pixelated" | "colorKey" | "standIn"> {
  /** Clips to change or to add, by name. */
  readonly clips?: Readonly<Record<string, ClipOptions>>;
}

/**
 * A packed sheet, from its picture and the JSON that Aseprite or TexturePacker wrote for it. The
 * JSON is read at once, so rules can time a clip with no host. List it in the game's `assets`.
 * @throws Error that names the atlas and the place of the fault in its data.
 * @example
 * import data from "./hero.json" with { type: "json" };
 * const hero = atlas("hero.png", data, { pixelated: true, clips: { die: { loop: false } } });
 */
export function atlas(url: string, data: unknown, options: AtlasOptions = {}): Atlas {
  const root = DataReader.of(data, `The atlas of ${fileName(url)}`);
  const sheet = sheetIn(root);
  const meta = root.get("meta").optional;
  const entries = frameEntries(sheet.get("frames"));
  const size = (sheet.get("size").optional ?? meta?.get("size"))?.optional;
  const packed = entries.map(([, entry]) => readFrame(entry, size));
  const used = rectangleAround(packed.flatMap(({ source }) => cornersOf(source)));
  const slices = (meta?.get("slices").optional?.items() ?? []).map((slice) =>
    readSlice(slice, packed),
  );
  const numbered = entries.map(([name], number) => [name, number] as const);
  const { clips, ...look } = options;
  const file = {
    ...look,
    type: "image",
    url,
    width: size?.get("w").number() ?? used.x + used.width,
    height: size?.get("h").number() ?? used.y + used.height,
    frames: [...packed, ...slices.map(({ frame }) => frame)],
    // Later entries win, so a frame's exact name is never hidden.
    names: Object.fromEntries([
      ...numbered.map(([name, number]) => [name.replace(/\.[a-z]+$/i, ""), number]),
      ...slices.map(({ name }, at) => [name, packed.length + at]),
      ...numbered,
    ]),
    slices: Object.fromEntries(slices.map(({ name, keys }) => [name, keys])),
  } as const;
  const durations = entries.map(([, entry]) => entry.get("duration").optional?.number(1));
  return { ...file, clips: readClips(root, file, durations, clips) };
}

/**
 * Where a slice lies in a frame, in pixels from the frame's top left: a hit box, say. It is
 * `undefined` in frames that the slice is absent from.
 * @throws RangeError if the atlas has no such slice.
 */
export function sliceOf(
  file: Atlas,
  name: string,
  frame: number | string = 0,
): Rectangle | undefined {
  const number = frameNumber(file, frame);
  const key = lookUp(file, "slice", file.slices, name).findLast((key) => key.frame <= number);
  if (!key || key.width * key.height === 0) return undefined;
  return { x: key.x, y: key.y, width: key.width, height: key.height };
}

/** TexturePacker's format for Phaser lists its sheets; the others are one sheet. */
function sheetIn(root: DataReader): DataReader {
  const textures = root.get("textures").optional;
  if (!textures) return root;
  const [sheet, ...more] = textures.items();
  if (sheet && more.length === 0) return sheet;
  throw textures.unexpected("one sheet to an atlas", `${textures.items().length}`);
}

function frameEntries(frames: DataReader): [string, DataReader][] {
  const entries: [string, DataReader][] = Array.isArray(frames.value)
    ? frames
        .items()
        .map((entry, at) => [entry.get("filename").optional?.string() ?? `${at}`, entry])
    : frames.entries();
  if (entries.length === 0) throw frames.unexpected("at least one frame", "none");
  return entries;
}

function readFrame(entry: DataReader, sheetSize: DataReader | undefined): Frame {
  const upright = readRectangle(entry.get("frame"));
  const rotated = Boolean(entry.get("rotated").value);
  // The data gives a rotated frame's size as it is shown, not as it lies in the file.
  const source = rotated ? { ...upright, width: upright.height, height: upright.width } : upright;
  const [right, bottom] = [source.x + source.width, source.y + source.height];
  const [across, down] = [
    sheetSize?.get("w").number() ?? right,
    sheetSize?.get("h").number() ?? bottom,
  ];
  if (right > across || bottom > down) {
    throw entry.unexpected(`a frame within ${across} by ${down}`, `one up to ${right}, ${bottom}`);
  }
  const trim = entry.get("spriteSourceSize").optional;
  const whole = entry.get("sourceSize").optional;
  const width = whole?.get("w").number(0) ?? upright.width;
  const height = whole?.get("h").number(0) ?? upright.height;
  const pivot = entry.get("pivot").optional ?? entry.get("anchor").optional;
  const borders = readBorders(entry, width, height);
  return {
    source,
    rotated,
    width,
    height,
    ...(trim && { offset: readOffset(trim, upright) }),
    ...(pivot && { anchor: { x: pivot.get("x").number(), y: pivot.get("y").number() } }),
    ...(borders && { borders }),
  };
}

/** Aseprite counts its inner padding in a frame's rectangle, but not in the trimmed one. */
function readOffset(trim: DataReader, frame: Rectangle): Point {
  const padding = (key: string, length: number): number =>
    Math.max(length - (trim.get(key).optional?.number() ?? length), 0) / 2;
  return {
    x: trim.get("x").number() - padding("w", frame.width),
    y: trim.get("y").number() - padding("h", frame.height),
  };
}

/** TexturePacker writes either the middle of a nine-slice or its borders, by the format chosen. */
function readBorders(entry: DataReader, width: number, height: number): Borders | undefined {
  const middle = entry.get("scale9Borders").optional;
  if (middle) return bordersRound(readRectangle(middle), width, height);
  const borders = entry.get("borders").optional;
  if (!borders) return undefined;
  const side = (name: string): number => borders.get(name).number(0);
  return { left: side("left"), top: side("top"), right: side("right"), bottom: side("bottom") };
}

/** A slice's keys, and the part of a frame that the first of them marks. */
function readSlice(
  slice: DataReader,
  frames: readonly Frame[],
): { name: string; keys: SliceKey[]; frame: Frame } {
  const entries = slice.get("keys").items();
  const keys = entries.map((key) => ({
    ...readRectangle(key.get("bounds"), -Infinity),
    frame: key.get("frame").number(0),
  }));
  const [entry, first] = [entries[0], keys[0]];
  if (!entry || !first) throw slice.get("keys").unexpected("at least one key");
  const { width, height } = first;
  const [center, pivot] = [entry.get("center").optional, entry.get("pivot").optional];
  const anchor = pivot && {
    x: pivot.get("x").number() / (width || 1),
    y: pivot.get("y").number() / (height || 1),
  };
  // Aseprite keeps the keys of frames that were left out of an export.
  const whole = frames[first.frame] ?? (frames.at(-1) as Frame);
  const frame = {
    ...cropFrame(whole, first),
    ...(center && { borders: bordersRound(readRectangle(center), width, height) }),
    ...(anchor && { anchor }),
  };
  return { name: slice.get("name").string(), keys, frame };
}

function readRectangle(data: DataReader, least = 0): Rectangle {
  const [x, y] = [data.get("x").number(least), data.get("y").number(least)];
  return { x, y, width: data.get("w").number(0), height: data.get("h").number(0) };
}

function bordersRound(middle: Rectangle, width: number, height: number): Borders {
  const [right, bottom] = [width - middle.x - middle.width, height - middle.y - middle.height];
  return { left: middle.x, top: middle.y, right, bottom };
}
