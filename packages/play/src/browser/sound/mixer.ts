import type { Sound } from "@cosmic/core";
import type { Cue } from "./cues.ts";
import { EDGE, type Recordings, type Voice, voice } from "./voices.ts";

/** More at once would be mud, and would starve the audio thread in a sped-up game. */
const MOST_SOUNDS = 24;
const CENTS_PER_OCTAVE = 1200;

interface Playing extends Voice {
  readonly panner: StereoPannerNode;
  readonly fader: GainNode;
}

/** Starts and stops effects, each at its own pitch, volume and place between the ears. */
export class Mixer {
  readonly #output: AudioNode;
  readonly #recordings: Recordings;
  readonly #playing = new Set<Playing>();
  readonly #loops = new Map<Sound, Playing>();

  constructor(output: AudioNode, recordings: Recordings) {
    // Many sounds together would otherwise clip.
    this.#output = new DynamicsCompressorNode(output.context, { threshold: -10, knee: 10 });
    this.#output.connect(output);
    this.#recordings = recordings;
  }

  /** Plays one step's sounds. Loops among them follow their cues, and the other loops stop. */
  play(cues: readonly Cue[]): void {
    for (const [sound, loop] of this.#loops) {
      if (cues.some((cue) => cue.sound === sound)) continue;
      this.#fadeOut(loop);
      this.#loops.delete(sound);
    }
    for (const cue of cues) {
      const loop = this.#loops.get(cue.sound);
      if (loop) adjust(loop, cue);
      else if (this.#playing.size < MOST_SOUNDS) this.#start(cue);
    }
  }

  /** Cuts everything short, with sounds that are still waiting out a delay. */
  stop(): void {
    for (const playing of this.#playing) this.#fadeOut(playing);
    this.#loops.clear();
  }

  #start(cue: Cue): void {
    const panner = new StereoPannerNode(this.#output.context);
    const fader = new GainNode(this.#output.context);
    const playing = { ...voice(cue.sound, fader, this.#recordings), panner, fader };
    let left = playing.sources.length;
    if (left === 0) return;
    adjust(playing, cue);
    fader.connect(panner).connect(this.#output);
    this.#playing.add(playing);
    if (cue.sound.loop) this.#loops.set(cue.sound, playing);
    for (const source of playing.sources) {
      source.onended = () => {
        if (--left > 0) return;
        this.#playing.delete(playing);
        panner.disconnect();
      };
    }
  }

  #fadeOut(playing: Playing): void {
    const now = this.#output.context.currentTime;
    playing.fader.gain.setTargetAtTime(0, now, 2 * EDGE);
    for (const source of playing.sources) source.stop(now + 12 * EDGE);
    this.#playing.delete(playing);
  }
}

function adjust({ panner, fader, detunes }: Playing, { pan, pitch, volume }: Cue): void {
  panner.pan.value = pan;
  fader.gain.value = volume;
  for (const detune of detunes) detune.value = CENTS_PER_OCTAVE * Math.log2(pitch);
}
