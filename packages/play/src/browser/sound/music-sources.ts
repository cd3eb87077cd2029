import type { Music } from "@cosmic/core";
import { nameOf } from "./file-name.ts";
import { loadSound } from "./load-sound.ts";

/** A track that loops. It plays on from where it was paused. */
export interface MusicSource {
  play(): void;
  pause(): void;
  close(): void;
}

/** @throws Error naming the file and the cause. */
export async function openSource(music: Music, output: AudioNode): Promise<MusicSource> {
  const { url, intro = 0, stream } = music;
  if (stream) return openStream(url, output);
  const load = (file: string): Promise<AudioBuffer> => loadSound(file, output.context);
  if (typeof intro === "string") {
    const [first, second] = await Promise.all([load(intro), load(url)]);
    return new Loop(joined(first, second), first.duration, output);
  }
  const buffer = await load(url);
  if (intro >= 0 && intro < buffer.duration) return new Loop(buffer, intro, output);
  const expected = `an intro shorter than its ${buffer.duration.toFixed(1)} seconds`;
  throw new Error(`Cannot play ${nameOf(url)}: expected ${expected}, found ${intro}`);
}

/** A decoded track. The audio thread loops it, so the seam is exact however busy the page is. */
class Loop implements MusicSource {
  readonly #buffer: AudioBuffer;
  readonly #loopStart: number;
  readonly #output: AudioNode;
  #node: AudioBufferSourceNode | undefined;
  /** Seconds into the track at `#since`, which is a time of the context. */
  #position = 0;
  #since = 0;

  constructor(buffer: AudioBuffer, loopStart: number, output: AudioNode) {
    this.#buffer = buffer;
    // Between two samples, the seam would be blurred.
    this.#loopStart = Math.round(loopStart * buffer.sampleRate) / buffer.sampleRate;
    this.#output = output;
  }

  play(): void {
    if (this.#node) return;
    const { context } = this.#output;
    const span = { loop: true, loopStart: this.#loopStart, loopEnd: this.#buffer.duration };
    this.#node = new AudioBufferSourceNode(context, { buffer: this.#buffer, ...span });
    this.#node.connect(this.#output);
    this.#node.start(0, this.#position);
    this.#since = context.currentTime;
  }

  pause(): void {
    if (!this.#node) return;
    this.#node.stop();
    this.#node = undefined;
    const played = this.#position + this.#output.context.currentTime - this.#since;
    const looped = played - this.#loopStart;
    const lap = this.#buffer.duration - this.#loopStart;
    this.#position = looped < 0 ? played : this.#loopStart + (looped % lap);
  }

  close(): void {
    this.pause();
  }
}

/** One buffer after another. A mono one is heard on every channel. */
function joined(first: AudioBuffer, second: AudioBuffer): AudioBuffer {
  const numberOfChannels = Math.max(first.numberOfChannels, second.numberOfChannels);
  const length = first.length + second.length;
  const both = new AudioBuffer({ numberOfChannels, length, sampleRate: first.sampleRate });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const samplesOf = (part: AudioBuffer) => part.getChannelData(channel % part.numberOfChannels);
    both.copyToChannel(samplesOf(first), channel);
    both.copyToChannel(samplesOf(second), channel, first.length);
  }
  return both;
}

/** An audio element never holds a track whole, but it leaves a short gap when it loops. */
async function openStream(url: string, output: AudioNode): Promise<MusicSource> {
  // Web Audio hears silence from another site unless the file was asked for in this way.
  const audio = Object.assign(new Audio(), { crossOrigin: "anonymous", loop: true, src: url });
  await new Promise((resolve, reject) => {
    audio.onloadedmetadata = resolve;
    audio.onerror = () =>
      reject(new Error(`Cannot load ${nameOf(url)}: it is missing, or is not a sound`));
    audio.load();
  });
  (output.context as AudioContext).createMediaElementSource(audio).connect(output);
  return {
    // A refusal is not final, since the next gesture asks again.
    play: () => void (audio.paused && audio.play().catch(() => {})),
    pause: () => audio.pause(),
    close() {
      // This is what ends the download.
      audio.removeAttribute("src");
      audio.load();
    },
  };
}
