import type { Playback } from "@cosmic/core";
import { Projector } from "../projector.ts";
import type { Screen, Theater } from "../theater.ts";
import { endingCaptions, status } from "./words.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const SKIP_SECONDS = 5;
const KEYS = "Space pause  ←→ skip  , . step  +- speed  R restart  Q quit";

/** A replay being watched. */
export class Screening implements Screen {
  readonly #projector = new Projector();
  #isPaused = false;

  constructor(
    readonly theater: Theater,
    readonly playback: Playback,
  ) {
    this.#projector.announce(playback.world.openingEvents);
  }

  command(code: string, isRepeat: boolean): void {
    const { rate, steps } = this.playback.world;
    const skip = rate === "turns" ? 1 : Math.ceil(rate * SKIP_SECONDS);
    const move = { ArrowLeft: -skip, ArrowRight: skip, Comma: -1, Period: 1, KeyR: -steps }[code];
    this.#projector.changeSpeed(code, SPEEDS);
    if (code === "KeyQ" || code === "Escape") this.theater.quit();
    if ((code === "Space" || code === "KeyP") && !isRepeat) this.#isPaused = !this.#isPaused;
    if (code === "Comma" || code === "Period") this.#isPaused = true;
    if (move === undefined) return;
    this.playback.seek(steps + move);
    this.#projector.cut();
  }

  advance(seconds: number): void {
    const { playback } = this;
    if (this.#isPaused) return;
    this.#projector.advance(
      playback.world,
      seconds,
      () => playback.step(),
      () => !playback.done,
    );
  }

  picture(): ReturnType<Screen["picture"]> {
    const { world, lastStep, done } = this.playback;
    const { speed, notice } = this.#projector;
    const scene = this.#projector.scene(world);
    if (this.#projector.hasFinished(world)) {
      return { scene, captions: endingCaptions(world, "R watch again  ← back  Q quit") };
    }
    const state = done ? "End of the recording" : this.#isPaused && "Paused";
    const progress = status(
      `Step ${world.steps} of ${lastStep}`,
      speed !== 1 && `×${speed}`,
      state,
      notice,
    );
    return { scene, captions: { footer: [progress, KEYS] } };
  }
}
