import { DataFault } from "../support/read-data.ts";
import { endsInWord, endsOf, type FrameName, startsWithWord } from "./aseprite-names.ts";
import type { TagData as Tag } from "./atlas-data.ts";

// A sheet does not say which file a tag is from. But Aseprite lists tags file by file, in order of
// their first frames, and the longer first of two that start together.

/** The frames that a sheet has of one source file. */
type File = FrameName[];

/** The file of each tag. A tag that was not exported may have none. */
export function ownersOf(tags: readonly Tag[], files: File[]): (File | undefined)[] {
  if (files.length === 1) return tags.map(() => files[0]);
  if (files.flat().every(({ tag }) => tag !== undefined)) {
    const unclaimed = files.map((file) => new Set(file.map(({ tag }) => tag)));
    return tags.map(({ name }) => files[unclaimed.findIndex((names) => names.delete(name))]);
  }
  const animated = files.filter((file) => file.length > 1);
  return (
    byTitle(tags, files, startsWithWord) ??
    byTitle(tags, files, endsInWord) ??
    byOrder(tags, files) ??
    byOrder(tags, animated) ??
    tags.map((tag) => byLength(tag, files))
  );
}

/** For tags that all have their file's title in the same place, as `bat-fly` has. */
function byTitle(
  tags: readonly Tag[],
  files: File[],
  has: (name: string, title: string) => boolean,
): File[] | undefined {
  const titles = files.map((file) => file[0]?.title as string);
  const longestFirst = [...titles.entries()].sort(([, a], [, b]) => b.length - a.length);
  const places = tags.map(
    ({ name }) => longestFirst.find(([, title]) => has(name, title))?.[0] ?? -1,
  );
  const isInOrder = places.every((place, at) => place >= (places[at - 1] ?? 0));
  return isInOrder ? places.map((place) => files[place] as File) : undefined;
}

/** For tags that start again once for each file. */
function byOrder(tags: readonly Tag[], files: File[]): File[] | undefined {
  const restarts = (tag: Tag, before: Tag): boolean =>
    tag.from < before.from ||
    (tag.from === before.from && (tag.to > before.to || tag.name === before.name));
  const certain = runsOf(tags, restarts);
  const possible = runsOf(tags, (tag, before) => tag.from <= before.from);
  const runs = [certain, possible].find(({ length }) => length === files.length);
  // A tag may just as well lie within the one before, unless its run ends where the next file does.
  const starts = new Set(certain.map(([first]) => first));
  const isSure = (run: Tag[], at: number): boolean =>
    starts.has(run[0]) || lastOf(run) === endsOf(files[at] as File)[1];
  if (!runs?.every(isSure)) return undefined;
  return runs.flatMap((run, at) => run.map(() => files[at] as File));
}

/** For a tag that only one file is long enough for. */
function byLength({ path, name, to }: Tag, files: File[]): File {
  const [only, other] = files.filter((file) => file.some(({ number }) => number >= to));
  if (only && !other) return only;
  throw new DataFault(
    path,
    `cannot tell which file the tag "${name}" is from. In Aseprite, set "Item Tag" ` +
      "(--tagname-format) to {title}-{tag}",
  );
}

/** The last frame that any of the tags reaches. */
export function lastOf(tags: readonly Tag[]): number {
  return tags.reduce((last, { to }) => Math.max(last, to), 0);
}

/** Cuts a list of tags before each one that starts again. */
export function runsOf(
  tags: readonly Tag[],
  restarts: (tag: Tag, before: Tag) => boolean,
): Tag[][] {
  const runs: Tag[][] = [];
  for (const tag of tags) {
    const before = runs.at(-1)?.at(-1);
    if (!before || restarts(tag, before)) runs.push([]);
    runs.at(-1)?.push(tag);
  }
  return runs;
}
