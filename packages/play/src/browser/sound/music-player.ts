import type { Music } from "@cosmic/core";
import { nameOf } from "./file-name.ts";

const DEFAULT_FADE_SECONDS = 1;

/** One piece of music, streamed by an audio element and so never held whole in memory. */
class Track {
  readonly #audio = new Audio();
  readonly #fader: GainNode;
  #closing: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, output: AudioNode, onError: (error: Error) => void) {
    const context = output.context as AudioContext;
    this.#fader = new GainNode(context, { gain: 0 });
    // Web Audio hears silence from another site unless the file was asked for in this way.
    Object.assign(this.#audio, { crossOrigin: "anonymous", loop: true, src: url });
    this.#audio.onerror = () => {
      onError(new Error(`Cannot play ${nameOf(url)}: it is missing, or is not a sound`));
    };
    context.createMediaElementSource(this.#audio).connect(this.#fader).connect(output);
  }

  play(): void {
    // A refusal is not final, since the next gesture asks again, and a bad file has `onerror`.
    if (this.#audio.paused) this.#audio.play().catch(() => {});
  }

  pause(): void {
    this.#audio.pause();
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
    this.#fader.disconnect();
    this.#audio.onerror = null;
    // This is what ends the download.
    this.#audio.removeAttribute("src");
    this.#audio.load();
  }
}

/** Plays the music that is wanted, and cross-fades when that changes. */
export class MusicPlayer {
  readonly #output: AudioNode;
  readonly #onError: (error: Error) => void;
  /** The current track and any that are fading out, by URL. */
  readonly #tracks = new Map<string, Track>();
  #music: Music | undefined;

  constructor(output: AudioNode, onError: (error: Error) => void) {
    this.#output = output;
    this.#onError = onError;
  }

  /** Plays some music, or none. Music that was paused carries on from where it was. */
  play(music: Music | undefined): void {
    const before = this.#music;
    this.#music = music;
    if (music?.url !== before?.url || music?.volume !== before?.volume) {
      const seconds = (music ?? before)?.fade ?? DEFAULT_FADE_SECONDS;
      if (before) this.#trackOf(before).fadeTo(0, seconds, () => this.#drop(before.url));
      if (music) this.#trackOf(music).fadeTo(music.volume ?? 1, seconds);
    }
    if (music) this.#trackOf(music).play();
  }

  pause(): void {
    for (const track of this.#tracks.values()) track.pause();
  }

  close(): void {
    for (const url of this.#tracks.keys()) this.#drop(url);
  }

  #trackOf({ url }: Music): Track {
    const track = this.#tracks.get(url) ?? new Track(url, this.#output, this.#onError);
    this.#tracks.set(url, track);
    return track;
  }

  #drop(url: string): void {
    this.#tracks.get(url)?.close();
    this.#tracks.delete(url);
  }
}
