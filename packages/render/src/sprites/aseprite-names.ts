import { DataFault } from "../support/read-data.ts";

/** What a frame's name says. By default Aseprite writes `title (layer) #tag 3.aseprite`. */
export interface FrameName {
  /** Its place on the sheet. */
  readonly index: number;
  /** The source file's title. */
  readonly title: string;
  /** The title, with the layer's name if layers were split. */
  readonly track: string;
  readonly tag: string | undefined;
  readonly number: number;
  /** Whether it has Aseprite's default form, in which numbers start at 0. */
  readonly isDefault: boolean;
}

const EXTENSION = /\.[a-z]+$/i;
const DEFAULT_FORM = /(\D| 0| [1-9]\d*)\.ase(prite)?$/i;
const WORD = /[\p{L}\p{N}]/u;

/** Reads every frame's name, or gives `undefined` if the names do not number the frames. */
export function readFrameNames(
  names: readonly string[],
  tags: readonly string[],
): FrameName[] | undefined {
  const longestFirst = [...new Set(tags)].sort((a, b) => b.length - a.length);
  // Beside Aseprite's own names, one with no number is a still picture, such as `rock.png`.
  const isAseprites = names.some((name) => DEFAULT_FORM.test(name));
  const read = names.map((name, index) => readName(name, index, longestFirst, isAseprites));
  if (!read.every((name) => !!name)) return undefined;
  if (new Set(names).size === names.length) return read;
  if (!isAseprites || tags.length === 0) return undefined;
  throw new DataFault(
    "frames",
    "several have the same name, so their tags cannot be told apart. In Aseprite, keep the " +
      'default "Item Filename", and give each file a name of its own',
  );
}

function readName(
  name: string,
  index: number,
  tags: readonly string[],
  isAseprites: boolean,
): FrameName | undefined {
  const bare = name.replace(EXTENSION, "");
  // An export of one frame has no number, though its tag's name may end in one.
  const isSingle = tags.some((tag) => bare.endsWith(`#${tag}`));
  const digits = isSingle ? "" : (/\d{1,9}$/.exec(bare)?.[0] ?? "");
  const isDefault = isSingle || DEFAULT_FORM.test(name) || (isAseprites && !digits);
  if (!digits && !isDefault) return undefined;
  const stem = trimmed(bare.slice(0, bare.length - digits.length));
  const tag = tags.find((tag) => (isDefault ? stem.endsWith(` #${tag}`) : endsInWord(stem, tag)));
  const track = tag ? trimmed(stem.slice(0, -tag.length)) : stem;
  const title = track.endsWith(")") ? (track.split(" (")[0] as string) : track;
  return { index, title, track, tag, number: Number(digits), isDefault };
}

/** The lowest and the highest number of some frames. */
export function endsOf(frames: readonly FrameName[]): [first: number, last: number] {
  const numbers = frames.map(({ number }) => number).sort((a, b) => a - b);
  return [numbers[0] ?? 0, numbers.at(-1) ?? 0];
}

export function startsWithWord(text: string, word: string): boolean {
  return word !== "" && text.startsWith(word) && !WORD.test(text.charAt(word.length));
}

export function endsInWord(text: string, word: string): boolean {
  return word !== "" && text.endsWith(word) && !WORD.test(text.at(-word.length - 1) ?? "");
}

/** Without the signs that part it from what followed. */
function trimmed(text: string): string {
  return text.replace(/[\s#_\-/.:]{1,8}$/, "");
}
