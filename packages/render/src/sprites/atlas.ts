import { fileName } from "../support/file-name.ts";
import { reading } from "../support/read-data.ts";
import { cornersOf, type Rectangle, rectangleAround } from "../support/rectangle.ts";
import type { FrameAnimation } from "./animation.ts";
import { readSources } from "./aseprite-tags.ts";
import { type ClipOptions, readClips } from "./atlas-clips.ts";
import { type AtlasData, readAtlasData } from "./atlas-data.ts";
import { readFrame, readSlice } from "./atlas-frames.ts";
import type { Frame, ImageFile } from "./image.ts";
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
  return reading(`The atlas of ${fileName(url)}`, () => atlasOf(url, readAtlasData(data), options));
}

function atlasOf(url: string, data: AtlasData, options: AtlasOptions): Atlas {
  const names = data.frames.map(({ name }) => name);
  const { tags, numbers } = readSources(names, data.tags);
  const packed = data.frames.map((frame) => readFrame(frame, data.size));
  const used = rectangleAround(packed.flatMap(({ source }) => cornersOf(source)));
  const slices = data.slices.map((slice) => readSlice(slice, packed, numbers));
  const numbered = names.map((name, number) => [name, number] as const);
  const { clips, ...look } = options;
  const file = {
    ...look,
    type: "image",
    url,
    width: data.size?.w ?? used.x + used.width,
    height: data.size?.h ?? used.y + used.height,
    frames: [...packed, ...slices.map(({ frame }) => frame)],
    // Later entries win, so a frame's exact name is never hidden.
    names: Object.fromEntries([
      ...numbered.map(([name, number]) => [name.replace(/\.[a-z]+$/i, ""), number]),
      ...slices.map(({ name }, at) => [name, packed.length + at]),
      ...numbered,
    ]),
    slices: Object.fromEntries(slices.map(({ name, keys }) => [name, keys])),
  } as const;
  return { ...file, clips: readClips(file, data, tags, clips) };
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
