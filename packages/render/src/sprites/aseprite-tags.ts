import { DataFault } from "../support/read-data.ts";
import { type FrameName, hasTitle, readFrameNames } from "./aseprite-names.ts";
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
  const tracks = groupsOf(frames, ({ track }) => track);
  const numbers: number[] = [];
  const found = tracks.flatMap((track) => {
    const [{ title, track: label }] = track as [FrameName];
    const own = tags.filter((_, at) => owners[at] === title);
    const placed = placeFrames(track, own);
    for (const { index, source } of placed) numbers[index] = source;
    return tagsOn(track, placed, own).map((tag) => ({ ...tag, label }));
  });
  // A name that several files or layers share is no use alone.
  const alone = groupsOf(found, nameOf).flatMap((same) => (same.length === 1 ? same : []));
  const labelled = found.map((tag) => ({ ...tag, name: `${tag.label}/${tag.name}` }));
  return {
    tags: tracks.length > 1 ? [...alone, ...labelled] : found,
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

/** The title of each tag's file. Aseprite lists tags file by file, in order of their first frames. */
function ownersOf(tags: readonly Tag[], files: FrameName[][]): (string | undefined)[] {
  const titles = files.map((file) => file[0]?.title as string);
  if (files.length === 1) return tags.map(() => titles[0]);
  if (files.flat().every(({ tag }) => tag !== undefined)) {
    const unclaimed = files.map((file) => new Set(file.map(({ tag }) => tag)));
    return tags.map(({ name }) => titles[unclaimed.findIndex((names) => names.delete(name))]);
  }
  const longestFirst = titles.toSorted((a, b) => b.length - a.length);
  const named = tags.map(({ name }) => longestFirst.find((title) => hasTitle(name, title)));
  if (named.every((title) => title !== undefined)) return named;

  const runs = [
    runsOf(tags, (tag, before) => tag.from < before.from),
    runsOf(tags, (tag, before) => tag.from <= before.from),
  ].find(({ length }) => length === files.length);
  if (runs) return runs.flatMap((run, at) => run.map(() => titles[at]));

  return tags.map(({ path, name, to }) => {
    const [only, other] = files.filter((file) => file.some(({ number }) => number >= to));
    if (only && !other) return only[0]?.title;
    throw new DataFault(
      path,
      `cannot tell which file the tag "${name}" is from. In Aseprite, set "Item Tag" ` +
        "(--tagname-format) to {title}-{tag}",
    );
  });
}

/** Works out which frames of the source file those of one file or layer are. */
function placeFrames(track: FrameName[], tags: readonly Tag[]): Placed[] {
  const start = track.some(({ tag }) => tag) ? 0 : firstNumber(track, tags);
  return groupsOf(track, ({ tag }) => tag).flatMap((frames) => {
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
function firstNumber(track: FrameName[], tags: readonly Tag[]): number {
  const [first, last] = endsOf(track);
  const [tag] = tags;
  if (!tag) return 0;
  if (first === 0) {
    // If only one tag is as long as the sheet, and lies past its end, then it was exported alone.
    const [only, other] = tags.filter(({ from, to }) => to - from === last);
    return only && !other && only.from > last ? -only.from : 0;
  }
  if (lastOf(tags) > last - first) return 0;
  if (tag.from === 0 && lastOf(tags) === last - first) return first;
  const isDefault = track.every(({ isDefault }) => isDefault);
  if (isDefault && tag.from >= first) return 0;
  if (!isDefault && last - first + 1 === track.length) return first;
  throw new DataFault(
    tag.path,
    `cannot tell whether the frames are numbered from ${first}, or the first were left out. ` +
      `${EXPORT_ALL}, and {frame} in "Item Filename"`,
  );
}

/** The tags that were exported, each with those of its frames that were not empty. */
function tagsOn(track: FrameName[], placed: Placed[], tags: readonly Tag[]): SheetTag[] {
  const bySource = new Map(placed.toReversed().map(({ source, index }) => [source, index]));
  const sources = [...bySource.keys()].sort((a, b) => a - b);
  const last = sources.at(-1) as number;
  const named = new Set(track.map(({ tag }) => tag));
  const isByTag = !named.has(undefined);
  const hasGaps = sources.length <= last;
  return tags.flatMap((tag) => {
    const { name, from, to } = tag;
    // Without gaps, the last frames may have been empty, or any range may have been exported.
    if (to > last && !hasGaps && !isByTag) throw pastTheEnd(tag, last);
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

/** The last frame that any of the tags reaches. */
function lastOf(tags: readonly Tag[]): number {
  return tags.reduce((last, { to }) => Math.max(last, to), 0);
}

/** The lowest and the highest number of some frames. */
function endsOf(frames: readonly FrameName[]): [first: number, last: number] {
  const numbers = frames.map(({ number }) => number).sort((a, b) => a - b);
  return [numbers[0] ?? 0, numbers.at(-1) ?? 0];
}

/** Cuts a list of tags before each one that starts again. */
function runsOf(tags: readonly Tag[], restarts: (tag: Tag, before: Tag) => boolean): Tag[][] {
  const runs: Tag[][] = [];
  for (const tag of tags) {
    const before = runs.at(-1)?.at(-1);
    if (!before || restarts(tag, before)) runs.push([]);
    runs.at(-1)?.push(tag);
  }
  return runs;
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
