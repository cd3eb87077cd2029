/** One voice of a synthesised sound. It starts at full volume and dies away, unless it loops. */
export interface Tone {
  /** The shape of its wave, which gives it its character. */
  readonly wave: "sine" | "square" | "sawtooth" | "triangle" | "noise";
  /** Hertz. For noise, the pitch above which it is filtered out. */
  readonly pitch: number;
  /** The pitch that it slides to by its end. */
  readonly endPitch?: number;
  /** How long it lasts. */
  readonly seconds: number;
  /** Seconds to wait first, for tunes. */
  readonly delay?: number;
  /** From 0 to 1. Defaults to 0.3. */
  readonly volume?: number;
  /** Swings the pitch by `depth` hertz, `rate` times a second, as a siren does. */
  readonly wobble?: { readonly rate: number; readonly depth: number };
}

/** What all sounds can say. */
export interface SoundOptions {
  /** A looping sound lasts for as long as it is played in every step, like an engine. */
  readonly loop?: boolean;
}

/** See {@link synth}. */
export interface Synth extends SoundOptions {
  /** Tells it from a sound file. */
  readonly type: "synth";
  /** They sound together, each after its own `delay`. */
  readonly tones: readonly Tone[];
}

/** See {@link soundFile}. */
export interface SoundFile extends SoundOptions {
  /** Tells it from other sounds and assets. */
  readonly type: "sound-file";
  /** Where the file is. */
  readonly url: string;
  /** From 0 to 1. Defaults to 1. */
  readonly volume?: number;
}

/** Something for `step.play`. Make each one once, as a constant. */
export type Sound = Synth | SoundFile;

/**
 * A sound made from tones, with no file.
 * @example const zap = synth([{ wave: "square", pitch: 900, endPitch: 200, seconds: 0.15 }]);
 */
export function synth(tones: readonly Tone[], options: SoundOptions = {}): Synth {
  return { type: "synth", tones, ...options };
}

/** Names a sound file. List it in the game's `assets`, and the host loads it. */
export function soundFile(url: string, options: Omit<SoundFile, "type" | "url"> = {}): SoundFile {
  return { type: "sound-file", url, ...options };
}

/** How one playing of a sound differs from the usual. */
export interface PlayOptions {
  /** Multiplies its pitch and speed: 2 is an octave up. */
  readonly pitch?: number;
  /** Multiplies its volume. */
  readonly volume?: number;
  /** The one player who hears it. By default everyone does who can see the acting flyer. */
  readonly player?: number;
  /** Lets everyone hear it, though `seenBy` hides the acting flyer. */
  readonly isPublic?: boolean;
}

/** See {@link music}. */
export interface Music {
  /** Tells it from other assets. */
  readonly type: "music";
  /** Where the file is. */
  readonly url: string;
  /** From 0 to 1. Defaults to 1. */
  readonly volume?: number;
  /** Seconds that it takes to fade in, while the track before fades out. Defaults to 1. */
  readonly fade?: number;
  /** What plays once before the loop: the URL of another file, or this many seconds of its own. */
  readonly intro?: string | number;
  /**
   * Plays it while it downloads, and never holds it whole in memory: for a very long track. It
   * then has a short gap at each loop, and cannot have an intro.
   */
  readonly stream?: boolean;
}

/**
 * Names a track, which loops without a gap for as long as the game's `music` gives it.
 * @throws RangeError if it is to stream and also has an intro.
 * @example defineGame({ music: (world) => (world.first(Boss) ? battle : calm), … })
 */
export function music(url: string, options: Omit<Music, "type" | "url"> = {}): Music {
  if (options.stream && options.intro)
    throw new RangeError(`${url} streams, so it cannot have an intro`);
  return { type: "music", url, ...options };
}
