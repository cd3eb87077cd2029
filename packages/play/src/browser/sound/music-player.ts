import type { Music } from "@cosmic/core";
import { type MusicSource, openSource } from "./music-sources.ts";

const DEFAULT_FADE_SECONDS = 1;

/** One piece of music, and how loud it is. */
class Track {
  /** It is here once the track has loaded. */
  source: MusicSource | undefined;
  /** Whether it has neither loaded nor failed yet. */
  isLoading = true;
  readonly #fader: GainNode;
  #closing: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(output: AudioNode) {
    this.#fader = new GainNode(output.context, { gain: 0 });
    this.#fader.connect(output);
  }

  async load(music: Music): Promise<void> {
    try {
      this.source = await openSource(music, this.#fader);
      if (this.#isClosed) this.source.close();
    } finally {
      this.isLoading = false;
    }
  }

  /** Goes from however loud it is now, so a fade can turn back halfway. */
  fadeTo(volume: number, seconds: number, afterwards?: () => void): void {
    const { gain, context } = this.#fader;
    const { value } = gain;
    const now = context.currentTime;
    gain.cancelScheduledValues(now).setValueAtTime(value, now);
    gain.linearRampToValueAtTime(volume, now + seconds);
    clearTimeout(this.#closing);
    if (afterwards) this.#closing = setTimeout(afterwards, 1000 * seconds);
  }

  close(): void {
    clearTimeout(this.#closing);
    this.#isClosed = true;
    this.#fader.disconnect();
    this.source?.close();
  }
}

/** Plays the music that is wanted, and cross-fades when that changes. */
export class MusicPlayer {
  readonly #output: AudioNode;
  readonly #onError: (error: Error) => void;
  /** The wanted track, the one that is heard and any that are fading out, by URL. */
  readonly #tracks = new Map<string, Track>();
  #wanted: Music | undefined;
  /** It plays on while the wanted track loads. */
  #heard: Music | undefined;
  #isPaused = false;

  constructor(output: AudioNode, onError: (error: Error) => void) {
    this.#output = output;
    this.#onError = onError;
  }

  /** Plays some music, or none. Music that was paused carries on from where it was. */
  play(music: Music | undefined): void {
    const unheard = this.#wanted?.url;
    if (unheard && unheard !== music?.url && unheard !== this.#heard?.url) this.#drop(unheard);
    this.#wanted = music;
    this.#isPaused = false;
    this.#update();
  }

  pause(): void {
    this.#isPaused = true;
    for (const { source } of this.#tracks.values()) source?.pause();
  }

  close(): void {
    this.#isPaused = true;
    for (const url of this.#tracks.keys()) this.#drop(url);
  }

  #update(): void {
    if (this.#isPaused) return;
    const wanted = this.#wanted;
    if (!wanted || !this.#trackOf(wanted).isLoading) this.#crossFadeTo(wanted);
    if (this.#heard) this.#trackOf(this.#heard).source?.play();
  }

  #crossFadeTo(music: Music | undefined): void {
    const before = this.#heard;
    this.#heard = music;
    if (music?.url === before?.url && music?.volume === before?.volume) return;
    const seconds = (music ?? before)?.fade ?? DEFAULT_FADE_SECONDS;
    if (before) this.#trackOf(before).fadeTo(0, seconds, () => this.#drop(before.url));
    if (music) this.#trackOf(music).fadeTo(music.volume ?? 1, seconds);
  }

  #trackOf(music: Music): Track {
    const known = this.#tracks.get(music.url);
    if (known) return known;
    const track = new Track(this.#output);
    this.#tracks.set(music.url, track);
    track
      .load(music)
      .catch(this.#onError)
      .then(() => this.#update());
    return track;
  }

  #drop(url: string): void {
    this.#tracks.get(url)?.close();
    this.#tracks.delete(url);
  }
}
