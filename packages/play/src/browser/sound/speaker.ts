import type { Sound } from "@cosmic/core";
import type { Mixer } from "./mixer.ts";
import type { Recordings } from "./voices.ts";

/** Plays a game's sounds through Web Audio. The synthesiser is fetched with the first of them. */
export class Speaker {
  recordings: Recordings = new Map();
  muted = false;
  #context: AudioContext | undefined;
  #mixer: Mixer | undefined;
  #isFetching = false;

  constructor(readonly report: (error: unknown) => void) {}

  /** Browsers allow sound only after a gesture, and again after a call or an alarm has cut in. */
  wake(): void {
    this.#context ??= globalThis.AudioContext && new AudioContext();
    // A refusal is not final: the next gesture asks again.
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  /** Plays one step's sounds, each with its pan from -1 to 1. Loops that are not among them stop. */
  play(sounds: ReadonlyMap<Sound, number>): void {
    const context = this.#context;
    // Sounds given to a sleeping context would all come out together when it woke.
    const isHeard = !this.muted && context?.state === "running";
    this.#mixer?.play(isHeard ? sounds : new Map());
    if (this.#isFetching || !isHeard || sounds.size === 0) return;
    this.#isFetching = true;
    import("./mixer.ts")
      .then(({ Mixer }) => {
        this.#mixer = new Mixer(context, this.recordings);
        this.play(sounds);
      })
      .catch(this.report);
  }

  /** Stops the loops. */
  hush(): void {
    this.play(new Map());
  }

  close(): void {
    this.#context?.close();
  }
}
