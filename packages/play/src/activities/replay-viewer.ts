import type { GameEvent, Playback, World } from "@cosmic/core";
import { LOG_LINES, type LogLine, logLinesOf } from "../log.ts";
import type { Activity, LiveGame } from "./activity.ts";

/** A recording on show. */
export class ReplayViewer implements Activity {
  readonly mode = "replay";
  log: readonly LogLine[] = [];
  /** All that was said up to the furthest step reached, so that seeking back keeps the log. */
  readonly #lines: LogLine[];
  #furthest: number;

  /**
   * @param seats Who had each seat, as far as that is known.
   * @param source The game that it was made of, to go back to afterwards.
   */
  constructor(
    readonly playback: Playback,
    readonly seats: readonly string[],
    readonly source?: LiveGame,
  ) {
    const { world, firstStep } = playback;
    const earlier = source?.log?.filter(({ step }) => step <= firstStep);
    this.#lines = firstStep > 0 && earlier ? earlier : logLinesOf(world, world.openingEvents);
    this.#furthest = firstStep;
    this.#updateLog();
  }

  get world(): World {
    return this.playback.world;
  }

  isReady(): boolean {
    return !this.playback.done;
  }

  step(): GameEvent[] {
    const events = this.#step();
    if (logLinesOf(this.world, events).length > 0) this.#updateLog();
    return events;
  }

  seek(step: number): void {
    this.playback.seek(Math.min(step, this.#furthest));
    while (this.world.steps < Math.round(step) && !this.playback.done) this.#step();
    this.#updateLog();
  }

  close(): void {}

  #step(): GameEvent[] {
    const events = this.playback.step();
    if (this.world.steps > this.#furthest) this.#lines.push(...logLinesOf(this.world, events));
    this.#furthest = Math.max(this.#furthest, this.world.steps);
    return events;
  }

  #updateLog(): void {
    const end = this.#lines.findLastIndex(({ step }) => step <= this.world.steps) + 1;
    this.log = this.#lines.slice(Math.max(end - LOG_LINES, 0), end);
  }
}
