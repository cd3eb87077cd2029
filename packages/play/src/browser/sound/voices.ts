import type { Sound, Tone } from "@cosmic/core";

/** Long enough to avoid a click, and too short to hear as a fade. */
export const EDGE = 0.006;
const SILENCE = 0.001;

/** Sounds that are decoded and ready, by URL. */
export type Recordings = ReadonlyMap<string, AudioBuffer>;

/** The nodes that make one sound. */
export interface Voice {
  readonly sources: readonly AudioScheduledSourceNode[];
  /** Setting all of these, in cents, changes its pitch. */
  readonly detunes: readonly AudioParam[];
}

const noises: WeakMap<BaseAudioContext, AudioBuffer> = /* @__PURE__ */ new WeakMap();

/** Starts a sound. A loop lasts until its sources are stopped. */
export function voice(sound: Sound, output: AudioNode, recordings: Recordings): Voice {
  const { context } = output;
  const loop = !!sound.loop;
  if (sound.type === "synth") {
    const tones = sound.tones.map((tone) => playTone(tone, loop, output));
    return {
      sources: tones.flatMap(({ sources }) => sources),
      detunes: tones.flatMap(({ detunes }) => detunes),
    };
  }
  const buffer = recordings.get(sound.url);
  if (!buffer) throw new Error(`${sound.url} is played, but is not among the game's assets`);
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  source.connect(new GainNode(context, { gain: sound.volume ?? 1 })).connect(output);
  source.start();
  return { sources: [source], detunes: [source.detune] };
}

function playTone(tone: Tone, loop: boolean, output: AudioNode): Voice {
  const { context } = output;
  const { wave, pitch, endPitch, seconds, delay = 0, volume = 0.3, wobble } = tone;
  const start = context.currentTime + delay;
  const end = start + Math.max(seconds, 2 * EDGE);
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true })
      : new OscillatorNode(context, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context);
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(pitch, start);
  if (endPitch !== undefined) {
    pitched.frequency.exponentialRampToValueAtTime(Math.max(endPitch, 1), end);
  }

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + EDGE);
  // Most of a tone's length should be heard, so it falls to a twentieth and is then cut.
  if (!loop) {
    envelope.gain.exponentialRampToValueAtTime(volume / 20 + SILENCE, end);
    envelope.gain.linearRampToValueAtTime(0, end + EDGE);
  }
  pitched.connect(envelope).connect(output);

  const sources: AudioScheduledSourceNode[] = [source];
  if (wobble) {
    const swing = new OscillatorNode(context, { frequency: wobble.rate });
    swing.connect(new GainNode(context, { gain: wobble.depth })).connect(pitched.frequency);
    sources.push(swing);
  }
  for (const each of sources) {
    each.start(start);
    if (!loop) each.stop(end + EDGE);
  }
  return { sources, detunes: [pitched.detune] };
}

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    noises.set(context, noise);
  }
  return noise;
}
