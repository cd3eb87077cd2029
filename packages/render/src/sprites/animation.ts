/** Frames of a sheet, shown in turn. */
export interface FrameAnimation {
  /** The frames' numbers. */
  readonly frames: readonly number[];
  /** How many frames are shown each second. */
  readonly perSecond: number;
  /** The seconds for which each frame is shown, where they differ. They overrule `perSecond`. */
  readonly durations?: readonly number[];
  /** When false, the last frame stays. Defaults to true. */
  readonly loop?: boolean;
}

/** Seconds that are summed from steps fall just short, which would show a frame a step late. */
const ROUNDING = 1e-9;

/**
 * The frame that an animation shows after some seconds.
 * @example sprite(coin, { frame: frameAt({ frames: [0, 1, 2, 3], perSecond: 8 }, view.time) })
 */
export function frameAt(animation: FrameAnimation, seconds: number): number {
  const { frames, perSecond, durations, loop = true } = animation;
  const elapsed = Math.max(seconds, 0) + ROUNDING;
  if (!durations) {
    const shown = Math.floor(elapsed * perSecond);
    return frames[loop ? shown % frames.length : Math.min(shown, frames.length - 1)] ?? 0;
  }
  let left = loop ? elapsed % durationOf(animation) : elapsed;
  for (const [at, frame] of frames.entries()) {
    left -= durations[at] ?? 1 / perSecond;
    if (left < 0) return frame;
  }
  return frames.at(-1) ?? 0;
}

/** The seconds that an animation takes to play once. */
export function durationOf({ frames, perSecond, durations }: FrameAnimation): number {
  if (!durations) return frames.length / perSecond;
  return frames.reduce((sum, _, at) => sum + (durations[at] ?? 1 / perSecond), 0);
}
