import type { Sound } from "@cosmic/core";
import { EDGE, type Recordings, voice } from "./voices.ts";

/** More at once would be mud, and would starve the audio thread in a sped-up game. */
const MOST_SOUNDS = 24;

interface Playing {
  readonly panner: StereoPannerNode;
  readonly fader: GainNode;
  readonly sources: AudioScheduledSourceNode[];
}

/** Plays a game's sounds through Web Audio. */
export class Speaker {
  recordings: Recordings = new Map();
  #context: AudioContext | undefined;
  #master: GainNode | undefined;
  #muted = false;
  #sounding = 0;
  readonly #loops = new Map<Sound, Playing>();

  /** Browsers allow sound only after a gesture, and again after a call or an alarm has cut in. */
  wake(): void {
    if (!this.#context && globalThis.AudioContext) {
      const context = new AudioContext();
      this.#context = context;
      this.#master = new GainNode(context);
      this.#master
        .connect(new DynamicsCompressorNode(context, { threshold: -10, knee: 10 }))
        .connect(context.destination);
      this.mute(this.#muted);
    }
    // A refusal is not final: the next gesture asks again.
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  mute(muted: boolean): void {
    this.#muted = muted;
    if (this.#master) this.#master.gain.value = muted ? 0 : 1;
  }

  /** Plays one step's sounds, each with its pan from -1 to 1. Loops that are not among them stop. */
  play(sounds: ReadonlyMap<Sound, number>): void {
    for (const [sound, { fader, sources }] of this.#loops) {
      if (sounds.has(sound)) continue;
      const now = fader.context.currentTime;
      fader.gain.setTargetAtTime(0, now, 2 * EDGE);
      for (const source of sources) source.stop(now + 12 * EDGE);
      this.#loops.delete(sound);
    }
    // Sounds given to a sleeping context would all come out together when it woke.
    if (this.#muted || !this.#master || this.#context?.state !== "running") return;
    for (const [sound, pan] of sounds) {
      const loop = this.#loops.get(sound);
      if (loop) loop.panner.pan.value = pan;
      else if (this.#sounding < MOST_SOUNDS) this.#start(sound, pan, this.#master);
    }
  }

  /** Stops the loops. */
  hush(): void {
    if (this.#loops.size > 0) this.play(new Map());
  }

  close(): void {
    this.#context?.close();
  }

  #start(sound: Sound, pan: number, master: GainNode): void {
    const panner = new StereoPannerNode(master.context, { pan });
    const fader = new GainNode(master.context);
    const sources = voice(sound, fader, this.recordings);
    let left = sources.length;
    if (left === 0) return;
    fader.connect(panner).connect(master);
    this.#sounding++;
    for (const source of sources) {
      source.onended = () => {
        if (--left > 0) return;
        this.#sounding--;
        panner.disconnect();
      };
    }
    if (sound.loop) this.#loops.set(sound, { panner, fader, sources });
  }
}
