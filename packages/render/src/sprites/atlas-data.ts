import * as v from "valibot";
import { checked, DataFault, jsonOf, numeric, whole } from "../support/read-data.ts";

// The JSON of Aseprite and TexturePacker. The schemas are made in functions, so that a game with
// no atlas does not download them.

const point = () => v.object({ x: numeric(), y: numeric() });
const size = () => v.object({ w: numeric(0), h: numeric(0) });
const rectangle = (least = 0) =>
  v.object({ x: numeric(least), y: numeric(least), ...size().entries });

const frame = () =>
  v.object({
    filename: v.nullish(v.string()),
    frame: rectangle(),
    rotated: v.optional(v.unknown()),
    spriteSourceSize: v.nullish(v.object({ ...point().entries, ...v.partial(size()).entries })),
    sourceSize: v.nullish(size()),
    duration: v.nullish(numeric(1)),
    pivot: v.nullish(point()),
    anchor: v.nullish(point()),
    scale9Borders: v.nullish(rectangle()),
    borders: v.nullish(v.object(v.entriesFromList(["left", "top", "right", "bottom"], numeric(0)))),
  });

const tag = () =>
  v.object({
    name: v.string(),
    from: whole(),
    to: whole(),
    direction: v.pipe(
      v.nullish(v.string(), "forward"),
      v.toLowerCase(),
      v.picklist(["forward", "reverse", "pingpong", "pingpong_reverse"]),
    ),
    repeat: v.nullish(whole(), 0),
  });

const slice = () =>
  v.object({
    name: v.string(),
    keys: v.array(
      v.object({
        frame: whole(),
        bounds: rectangle(-Infinity),
        center: v.nullish(rectangle()),
        pivot: v.nullish(point()),
      }),
    ),
  });

const sheet = () => v.object({ frames: v.optional(v.unknown()), size: v.nullish(size()) });

const file = () =>
  v.object({
    ...sheet().entries,
    textures: v.nullish(v.array(sheet())),
    animations: v.nullish(v.record(v.string(), v.array(v.string())), {}),
    meta: v.nullish(
      v.object({
        size: v.nullish(size()),
        frameTags: v.nullish(v.array(tag()), []),
        slices: v.nullish(v.array(slice()), []),
      }),
      {},
    ),
  });

/** What a schema gives, with its place in the file for when it turns out to be wrong. */
type Entry<Make extends () => v.GenericSchema> = v.InferOutput<ReturnType<Make>> & { path: string };

export type FrameData = Entry<typeof frame> & { name: string };
export type TagData = Entry<typeof tag>;
export type SliceData = Entry<typeof slice>;
export type RectangleData = v.InferOutput<ReturnType<typeof rectangle>>;

export interface AtlasData {
  readonly size: { readonly w: number; readonly h: number } | undefined;
  /** In the file's order. */
  readonly frames: readonly FrameData[];
  readonly tags: readonly TagData[];
  readonly slices: readonly SliceData[];
  readonly animations: Readonly<Record<string, readonly string[]>>;
}

export function readAtlasData(data: unknown): AtlasData {
  const root = checked(file(), jsonOf(data));
  const { meta, animations } = root;
  // TexturePacker's format for Phaser lists its sheets; the others are one sheet.
  const [only, ...more] = root.textures ?? [root];
  if (!only || more.length > 0) {
    throw new DataFault(
      "textures",
      `expected one sheet to an atlas, found ${root.textures?.length}`,
    );
  }
  const tags = meta.frameTags.map((tag, at) => ({ ...tag, path: `meta.frameTags[${at}]` }));
  const slices = meta.slices.map((slice, at) => ({ ...slice, path: `meta.slices[${at}]` }));
  const frames = Array.isArray(only.frames)
    ? readList(only.frames)
    : inFileOrder(readHash(only.frames), data, tags.length > 0);
  if (frames.length === 0) throw new DataFault("frames", "expected at least one frame, found none");
  return { size: only.size ?? meta.size ?? undefined, frames, tags, slices, animations };
}

function readList(list: unknown[]): FrameData[] {
  return checked(v.array(frame()), list, "frames").map((entry, at) => ({
    ...entry,
    name: entry.filename ?? `${at}`,
    path: `frames[${at}]`,
  }));
}

function readHash(hash: unknown): FrameData[] {
  const schema = frame();
  // Not a record, which would drop a frame that is called "constructor".
  checked(v.object({}), hash, "frames");
  return Object.entries(hash as object).map(([name, entry]) => {
    const path = `frames.${name}`;
    return { ...checked(schema, entry, path), name, path };
  });
}

/** An object puts keys that are whole numbers first, whatever order its file had. */
function inFileOrder(frames: FrameData[], data: unknown, hasTags: boolean): FrameData[] {
  if (!frames.some(({ name }) => /^(0|[1-9]\d*)$/.test(name))) return frames;
  if (typeof data === "string") {
    const places = placesOfKeys(data);
    return frames.toSorted((a, b) => (places.get(a.name) ?? 0) - (places.get(b.name) ?? 0));
  }
  if (frames.every(({ name }) => /^\d+$/.test(name))) {
    return frames.toSorted((a, b) => Number(a.name) - Number(b.name));
  }
  if (!hasTags) return frames;
  throw new DataFault(
    "frames",
    "their order is lost, since some names are numbers. In Aseprite, choose Array instead of Hash",
  );
}

/** Where in some JSON each key that holds an object first is. */
function placesOfKeys(json: string): Map<string, number> {
  const strings = [...json.matchAll(/("(?:[^"\\]|\\.)*")(\s*:\s*\{)?/g)];
  const keys = strings.filter(([, , opensObject]) => opensObject).toReversed();
  return new Map(keys.map(({ 1: key, index }) => [JSON.parse(key as string), index]));
}
