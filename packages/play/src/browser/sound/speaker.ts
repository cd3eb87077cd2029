import type { GameEvent, Music, Point, SoundFile } from "@cosmic/core";
import { type Cue, cuesOf } from "./cues.ts";
import type { Mixer } from "./mixer.ts";
import type { MusicPlayer } from "./music-player.ts";

/** The player's settings. Volumes are from 0 to 1. */
export interface Volumes {
  readonly muted: boolean;
  readonly music: number;
  readonly effects: number;
}

interface Channels {
  readonly context: AudioContext;
  readonly music: GainNode;
  readonly effects: GainNode;
}

/**
 * Plays a game's effects and music through Web Audio. The code for each is fetched when it is
 * first to be heard.
 */
export class Speaker {
  readonly #onError: (error: unknown) => void;
  readonly #recordings = new Map<string, AudioBuffer>();
  #volumes: Volumes = { muted: false, music: 1, effects: 1 };
  #isPaused = false;
  #music: Music | undefined;
  #channels: Channels | undefined;
  #mixer: Mixer | undefined;
  #musicPlayer: MusicPlayer | undefined;
  readonly #fetched = { mixer: false, musicPlayer: false };

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  set volumes(volumes: Volumes) {
    const before = this.#volumes;
    const { muted, music, effects } = volumes;
    if (muted === before.muted && music === before.music && effects === before.effects) return;
    this.#volumes = { muted, music, effects };
    this.#apply();
  }

  /** Pausing cuts the effects short. The music carries on afterwards from where it was. */
  set paused(isPaused: boolean) {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    this.#apply();
  }

  /** What should be playing. Setting it to what already is changes nothing. */
  set music(music: Music | undefined) {
    if (music === this.#music) return;
    this.#music = music;
    this.#apply();
  }

  /** @throws Error naming the file and the cause. */
  async load({ url }: SoundFile): Promise<void> {
    const { loadSound } = await import("./load-sound.ts");
    this.#recordings.set(url, await loadSound(url));
  }

  /** Browsers allow sound only after a gesture, and again after a call or an alarm has cut in. */
  wake(): void {
    this.#channels ??= globalThis.AudioContext && this.#open();
    const context = this.#channels?.context;
    // A refusal is not final: the next gesture asks again.
    if (context?.state !== "running") context?.resume().catch(() => {});
    this.#apply();
  }

  /** Plays one step's sounds. Loops that are not among them stop. */
  play(events: readonly GameEvent[], panOf: (at?: Point) => number): void {
    if (this.#isHeard("effects")) this.#playCues(cuesOf(events, panOf));
  }

  /** For when steps have stopped, as between turns: what is dying away is left to. */
  stopLoops(): void {
    this.#mixer?.play([]);
  }

  /** Cuts every effect short, as after a jump in time. */
  stop(): void {
    this.#mixer?.stop();
  }

  close(): void {
    this.#musicPlayer?.close();
    this.#channels?.context.close();
    this.#channels = this.#musicPlayer = this.#mixer = undefined;
  }

  #open(): Channels {
    const context = new AudioContext();
    const [music, effects] = [new GainNode(context), new GainNode(context)];
    for (const channel of [music, effects]) channel.connect(context.destination);
    context.onstatechange = () => this.#apply();
    return { context, music, effects };
  }

  /** Sounds given to a sleeping context would all come out together when it woke. */
  #isHeard(channel: "music" | "effects"): boolean {
    const isAwake = this.#channels?.context.state === "running";
    return isAwake && !this.#isPaused && !this.#volumes.muted && this.#volumes[channel] > 0;
  }

  #apply(): void {
    const channels = this.#channels;
    if (!channels) return;
    channels.music.gain.value = this.#volumes.music;
    channels.effects.gain.value = this.#volumes.effects;
    if (!this.#isHeard("effects")) this.stop();
    if (!this.#isHeard("music")) this.#musicPlayer?.pause();
    else if (this.#musicPlayer) this.#musicPlayer.play(this.#music);
    else if (this.#music) this.#fetchMusicPlayer(channels);
  }

  #playCues(cues: readonly Cue[]): void {
    const channels = this.#channels;
    this.#mixer?.play(cues);
    if (!channels || cues.length === 0 || this.#fetched.mixer) return;
    this.#fetched.mixer = true;
    import("./mixer.ts")
      .then(({ Mixer }) => {
        this.#mixer = new Mixer(channels.effects, this.#recordings);
        if (this.#isHeard("effects")) this.#mixer.play(cues);
      })
      .catch(this.#onError);
  }

  #fetchMusicPlayer({ music }: Channels): void {
    if (this.#fetched.musicPlayer) return;
    this.#fetched.musicPlayer = true;
    import("./music-player.ts")
      .then(({ MusicPlayer }) => {
        this.#musicPlayer = new MusicPlayer(music, this.#onError);
        this.#apply();
      })
      .catch(this.#onError);
  }
}
