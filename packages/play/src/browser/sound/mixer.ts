import type { Sound } from "@cosmic/core";
import { EDGE, type Recordings, voice } from "./voices.ts";

/** More at once would be mud, and would starve the audio thread in a sped-up game. */
const MOST_SOUNDS = 24;

interface Playing {
  readonly panner: StereoPannerNode;
  readonly fader: GainNode;
  readonly sources: AudioScheduledSourceNode[];
}

/** Starts and stops sounds, each at its place between the ears. */
export class Mixer {
  readonly #output: AudioNode;
  readonly #recordings: Recordings;
  readonly #loops = new Map<Sound, Playing>();
  #sounding = 0;

  constructor(context: BaseAudioContext, recordings: Recordings) {
    // Many sounds together would otherwise clip.
    this.#output = new DynamicsCompressorNode(context, { threshold: -10, knee: 10 });
    this.#output.connect(context.destination);
    this.#recordings = recordings;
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
    for (const [sound, pan] of sounds) {
      const loop = this.#loops.get(sound);
      if (loop) loop.panner.pan.value = pan;
      else if (this.#sounding < MOST_SOUNDS) this.#start(sound, pan);
    }
  }

  #start(sound: Sound, pan: number): void {
    const panner = new StereoPannerNode(this.#output.context, { pan });
    const fader = new GainNode(this.#output.context);
    const sources = voice(sound, fader, this.#recordings);
    let left = sources.length;
    if (left === 0) return;
    fader.connect(panner).connect(this.#output);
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
