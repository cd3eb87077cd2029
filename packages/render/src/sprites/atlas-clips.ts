import type { DataReader } from "../support/data-reader.ts";
import type { FrameAnimation } from "./animation.ts";
import type { ImageFile } from "./image.ts";
import { clipOf, frameNumber } from "./names.ts";

/** Changes a clip of an atlas, or adds one. */
export interface ClipOptions {
  /** Numbers or names. They default to those of the atlas's own clip of this name. */
  readonly frames?: readonly (number | string)[];
  /** Replaces the frames' own durations. A frame that has none is shown for a tenth of a second. */
  readonly perSecond?: number;
  /** When false, the last frame stays. */
  readonly loop?: boolean;
}

/** Which frames a clip shows, before they are timed. */
interface Sequence {
  readonly frames: readonly number[];
  readonly loop: boolean;
}

/** The pace of frames that have no duration. */
const PER_SECOND = 10;
/** The most frames that a tag may come to when its repeats are written out. */
const LONGEST_CLIP = 65_536;

/** Whether each of Aseprite's directions starts from the last frame, and whether it turns round. */
const DIRECTIONS = new Map([
  ["forward", { backwards: false, bounces: false }],
  ["reverse", { backwards: true, bounces: false }],
  ["pingpong", { backwards: false, bounces: true }],
  ["pingpong_reverse", { backwards: true, bounces: true }],
]);

/** An atlas's own clips, with the author's changes. `milliseconds` has an entry for each frame. */
export function readClips(
  root: DataReader,
  file: ImageFile,
  milliseconds: readonly (number | undefined)[],
  changes: Readonly<Record<string, ClipOptions>> = {},
): Record<string, FrameAnimation> {
  const timed = ({ frames, loop }: Sequence, perSecond?: number): FrameAnimation => {
    if (perSecond !== undefined) return { frames, loop, perSecond };
    const durations = frames.map((frame) => (milliseconds[frame] ?? 1000 / PER_SECOND) / 1000);
    return { frames, loop, perSecond: PER_SECOND, durations };
  };
  const tags = root.get("meta").optional?.get("frameTags").optional?.items() ?? [];
  const animations = root.get("animations").optional?.entries() ?? [];
  const clips: Record<string, FrameAnimation> = Object.fromEntries([
    ...tags.map((tag) => [tag.get("name").string(), timed(readTag(tag, milliseconds.length))]),
    ...animations.map(([name, list]) => {
      const frames = list.items().map((frame) => frameNumber(file, frame.string()));
      return [name, timed({ frames, loop: true })];
    }),
  ]);
  const changed = Object.entries(changes).map(([name, { frames, perSecond, loop }]) => {
    const own = frames
      ? { frames: frames.map((frame) => frameNumber(file, frame)) }
      : clipOf({ ...file, clips }, name);
    if (perSecond !== undefined && !(perSecond > 0)) {
      throw new RangeError(`clips.${name}.perSecond: expected more than 0, found ${perSecond}`);
    }
    const loops = loop ?? (own as Partial<Sequence>).loop ?? true;
    return [name, timed({ frames: own.frames, loop: loops }, perSecond)];
  });
  return { ...clips, ...Object.fromEntries(changed) };
}

/** An Aseprite tag. With a `repeat` it makes that many passes and stops; a bounce is two passes. */
function readTag(tag: DataReader, frameCount: number): Sequence {
  const from = tag.get("from").integer(0, frameCount - 1);
  const to = tag.get("to").integer(from, frameCount - 1);
  const name = tag.get("direction").optional?.string().toLowerCase() ?? "forward";
  const direction = DIRECTIONS.get(name);
  if (!direction) throw tag.get("direction").unexpected([...DIRECTIONS.keys()].join(" or "));
  const rising = Array.from({ length: to - from + 1 }, (_, at) => from + at);
  const out = direction.backwards ? rising.toReversed() : rising;
  const back = out.toReversed();
  const bounces = direction.bounces && out.length > 1;
  const passes = tag.get("repeat").optional?.integer(0, Math.floor(LONGEST_CLIP / out.length));
  if (!passes) return { frames: bounces ? [...out, ...back.slice(1, -1)] : out, loop: true };
  const frames = Array.from({ length: passes }, (_, pass) =>
    bounces && pass > 0 ? (pass % 2 ? back : out).slice(1) : out,
  );
  return { frames: frames.flat(), loop: false };
}
