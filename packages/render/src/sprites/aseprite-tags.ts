import { DataFault } from "../support/read-data.ts";
import { endsOf, type FrameName, readFrameNames } from "./aseprite-names.ts";
import { lastOf, ownersOf, runsOf } from "./aseprite-owners.ts";
import type { TagData as Tag } from "./atlas-data.ts";

// Aseprite's tags and slices count the frames of their source file. A sheet may leave out some of
// those, or hold several files or layers, and only the frames' names tell which frame is which.

/** One of Aseprite's tags, with the frames of the sheet that it stands for. */
export interface SheetTag extends Tag {
  readonly frames: readonly number[];
}

/** How a sheet's frames match those of its source files. */
export interface Sources {
  readonly tags: readonly SheetTag[];
  /** Each frame's number in its source file. With several files, there is no one count. */
  readonly numbers: readonly number[] | undefined;
}

/** A frame of the sheet, with its number in the source file. */
interface Placed {
  readonly index: number;
  readonly source: number;
}

const EXPORT_ALL = 'In Aseprite, export "All frames" as an Array, with "Ignore Empty" off';

export function readSources(names: readonly string[], tags: readonly Tag[]): Sources {
  for (const { from, to, path } of tags) {
    if (to < from) throw new DataFault(`${path}.to`, `expected ${from} or more, found ${to}`);
  }
  const frames = readFrameNames(names, tags.map(nameOf));
  const files = groupsOf(frames ?? [], ({ title }) => title);
  if (!frames || isOneFileAfterAll(frames, files, tags)) return inSheetOrder(names.length, tags);

  const owners = ownersOf(tags, files);
  const numbers: number[] = [];
  const found = files.flatMap((file) => {
    const own = tags.filter((_, at) => owners[at] === file);
    for (const { index, source } of placeFrames(file, own)) numbers[index] = source;
    const layers = groupsOf(file, ({ track }) => track);
    checkReach(layers, numbers, own);
    return layers.flatMap((layer) =>
      tagsOn(layer, numbers, own).map((tag) => ({ ...tag, label: layer[0]?.track })),
    );
  });
  // A name that several files or layers share is no use alone.
  const alone = groupsOf(found, nameOf).flatMap((same) => (same.length === 1 ? same : []));
  const labelled = found.map((tag) => ({ ...tag, name: `${tag.label}/${tag.name}` }));
  const hasSeveralTracks = frames.some(({ track }) => track !== frames[0]?.track);
  return {
    tags: hasSeveralTracks ? [...alone, ...labelled] : found,
    numbers: files.length > 1 ? undefined : numbers,
  };
}

/** Names of one's own, such as `walk0` and `jump0`, may only look like those of several files. */
function isOneFileAfterAll(
  frames: FrameName[],
  files: FrameName[][],
  tags: readonly Tag[],
): boolean {
  if (frames.every(({ isDefault }) => isDefault)) return false;
  if (tags.length === 0) return true;
  const longest = files.reduce((most, file) => Math.max(most, file.length), 0);
  const isRestarted = runsOf(tags, (tag, before) => tag.from < before.from).length > 1;
  const spansFiles = tags.some(({ to }) => to >= longest) && lastOf(tags) < frames.length;
  return files.length > 1 && spansFiles && !isRestarted;
}

function inSheetOrder(count: number, tags: readonly Tag[]): Sources {
  const numbers = Array.from({ length: count }, (_, index) => index);
  for (const tag of tags) if (tag.to >= count) throw pastTheEnd(tag, count - 1);
  return {
    tags: tags.map((tag) => ({ ...tag, frames: numbers.slice(tag.from, tag.to + 1) })),
    numbers,
  };
}

/** Works out where in their source file the frames of one file are. */
function placeFrames(file: FrameName[], tags: readonly Tag[]): Placed[] {
  const start = file.some(({ tag }) => tag) ? 0 : firstNumber(file, tags);
  return groupsOf(file, ({ tag }) => tag).flatMap((frames) => {
    const tag = tags.find(({ name }) => name === frames[0]?.tag);
    const shift = tag ? shiftWithin(tag, frames) : -start;
    return frames.map(({ index, number }) => ({ index, source: number + shift }));
  });
}

/** Frames that are named after a tag are counted from the tag's start, or else from the file's. */
function shiftWithin({ from, to }: Tag, frames: FrameName[]): number {
  const [first, last] = endsOf(frames);
  if (last <= to - from) return from;
  return last - first === to - from ? from - first : 0;
}

/** The number that names give to the source's first frame, which may have been left out. */
function firstNumber(file: FrameName[], tags: readonly Tag[]): number {
  const [first, last] = endsOf(file);
  const [tag] = tags;
  if (!tag) return 0;
  if (first === 0) {
    // If only one tag is as long as the sheet, and lies past its end, then it was exported alone.
    const [only, other] = tags.filter(({ from, to }) => to - from === last);
    return only && !other && only.from > last ? -only.from : 0;
  }
  if (lastOf(tags) > last - first) return 0;
  if (tag.from === 0 && lastOf(tags) === last - first) return first;
  const isDefault = file.every(({ isDefault }) => isDefault);
  if (isDefault && tag.from >= first) return 0;
  const count = new Set(file.map(({ number }) => number)).size;
  if (!isDefault && last - first + 1 === count) return first;
  throw new DataFault(
    tag.path,
    `cannot tell whether the frames are numbered from ${first}, or the first were left out. ` +
      `${EXPORT_ALL}, and {frame} in "Item Filename"`,
  );
}

/** A tag may run past a file's last frame only if there is some sign that empty frames were left out. */
function checkReach(layers: FrameName[][], numbers: number[], tags: readonly Tag[]): void {
  const frames = layers.flat();
  const last = frames.reduce((most, { index }) => Math.max(most, numbers[index] as number), 0);
  const hasGaps = layers.some((layer) => sourcesOf(layer, numbers).size <= last);
  if (hasGaps || frames.every(({ tag }) => tag !== undefined)) return;
  for (const tag of tags) if (tag.to > last) throw pastTheEnd(tag, last);
}

/** The first of a layer's frames on the sheet for each frame of its source file. */
function sourcesOf(layer: FrameName[], numbers: number[]): Map<number, number> {
  return new Map(layer.toReversed().map(({ index }) => [numbers[index] as number, index]));
}

/** The tags that were exported, each with those of its frames that were not empty. */
function tagsOn(layer: FrameName[], numbers: number[], tags: readonly Tag[]): SheetTag[] {
  const bySource = sourcesOf(layer, numbers);
  const sources = [...bySource.keys()].sort((a, b) => a - b);
  const named = new Set(layer.map(({ tag }) => tag));
  const isByTag = !named.has(undefined);
  return tags.flatMap((tag) => {
    const { name, from, to } = tag;
    const kept = sources.filter((source) => source >= from && source <= to);
    const isLeftOut = isByTag && !named.has(name) && kept.length <= to - from;
    if (isLeftOut || kept.length === 0) return [];
    return { ...tag, frames: kept.map((source) => bySource.get(source) as number) };
  });
}

function pastTheEnd({ path, to }: Tag, last: number): Error {
  return new DataFault(`${path}.to`, `expected 0 to ${last}, found ${to}. ${EXPORT_ALL}`);
}

function nameOf({ name }: { name: string }): string {
  return name;
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups.values()];
}
