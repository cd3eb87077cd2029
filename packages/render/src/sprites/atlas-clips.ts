import { DataFault } from "../support/read-data.ts";
import type { FrameAnimation } from "./animation.ts";
import type { SheetTag } from "./aseprite-tags.ts";
import type { AtlasData } from "./atlas-data.ts";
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

/** An atlas's own clips, with the author's changes. */
export function readClips(
  file: ImageFile,
  data: AtlasData,
  tags: readonly SheetTag[],
  changes: Readonly<Record<string, ClipOptions>> = {},
): Record<string, FrameAnimation> {
  const timed = ({ frames, loop }: Sequence, perSecond?: number): FrameAnimation => {
    if (perSecond !== undefined) return { frames, loop, perSecond };
    const durations = frames.map(
      (frame) => (data.frames[frame]?.duration ?? 1000 / PER_SECOND) / 1000,
    );
    return { frames, loop, perSecond: PER_SECOND, durations };
  };
  const clips: Record<string, FrameAnimation> = Object.fromEntries([
    ...tags.map((tag) => [tag.name, timed(sequenceOf(tag))]),
    ...Object.entries(data.animations).map(([name, list]) => {
      const frames = list.map((frame) => frameNumber(file, frame));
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
function sequenceOf({ frames: rising, direction, repeat: passes, path }: SheetTag): Sequence {
  const out = direction.endsWith("reverse") ? rising.toReversed() : rising;
  const back = out.toReversed();
  const bounces = direction.startsWith("pingpong") && out.length > 1;
  const most = Math.floor(LONGEST_CLIP / out.length);
  if (passes > most)
    throw new DataFault(`${path}.repeat`, `expected 0 to ${most}, found ${passes}`);
  if (!passes) return { frames: bounces ? [...out, ...back.slice(1, -1)] : out, loop: true };
  const frames = Array.from({ length: passes }, (_, pass) =>
    bounces && pass > 0 ? (pass % 2 ? back : out).slice(1) : out,
  );
  return { frames: frames.flat(), loop: false };
}
