import { type Game, type GameEvent, type Scene, type SceneOptions, Viewer } from "@cosmic/core";
import type { Activity } from "../activities/activity.ts";
import type { Clock } from "../clock.ts";
import { StepClock } from "./step-clock.ts";

/** A frame stops stepping after this long, so that a slow bot cannot make the controls go dead. */
const BUDGET_MS = 50;
const TURN_SECONDS = 0.25;

/** For how long a turn's motion is shown. */
export function turnSecondsOf({ menu }: Game): number {
  return Math.max(menu?.turn?.seconds ?? TURN_SECONDS, 0.01);
}

/** What a {@link GameLoop} asks and tells its owner. */
export interface LoopOwner {
  /** Whose picture it is. */
  players(): readonly number[];
  /** Whether the activity should go on, which any step's listeners may change. */
  isRunning(activity: Activity): boolean;
  stepped(activity: Activity, events: readonly GameEvent[]): void;
}

/** Steps an activity at its own rate, and makes scenes that move smoothly between the steps. */
export class GameLoop {
  readonly viewer = new Viewer();
  speed = 1;
  /** Whether the picture has caught up with the world, which is waiting or over. */
  isIdle = false;
  /** For how many seconds the last step has been on show. */
  afterEnd = 0;
  readonly #clock: Clock;
  readonly #owner: LoopOwner;
  readonly #steps = new StepClock();
  #blend = 1;
  #deadline = 0;
  #cuts = 0;

  constructor(clock: Clock, owner: LoopOwner) {
    this.#clock = clock;
    this.#owner = owner;
  }

  advance(activity: Activity, seconds: number): void {
    const { rate, game, steps } = activity.world;
    const cuts = this.#cuts;
    const step = (): boolean => this.#stepInTime(activity);
    const perSecond = this.speed * (rate === "turns" ? 1 / turnSecondsOf(game) : rate);
    this.#deadline = this.#clock.elapsed() + BUDGET_MS;
    const paced = activity.pace?.(seconds, step);
    if (paced === undefined) this.#steps.advance(seconds, perSecond, step);
    if (cuts !== this.#cuts) {
      // A listener began something else, which owes nothing to this frame.
      this.#steps.reset();
      return;
    }
    this.#blend = paced ?? this.#steps.blend;
    const isStill = activity.world.steps === steps;
    this.isIdle = isStill && this.#blend === 1;
    if (this.isIdle && activity.world.ending) this.afterEnd += Math.min(seconds, 1);
  }

  /** Takes the steps that were waiting for a bot. */
  catchUp(activity: Activity): void {
    if (activity.pace) return;
    this.#steps.catchUp(() => this.#stepInTime(activity));
    this.#blend = this.#steps.blend;
  }

  /** Takes one step at once, if the activity is ready. */
  step(activity: Activity): boolean {
    if (!activity.isReady()) return false;
    if (!activity.pace) this.viewer.remember(activity.world);
    this.#owner.stepped(activity, activity.step());
    return true;
  }

  /** Shows the world as it now is, after a jump in time. */
  cut(): void {
    this.#steps.reset();
    this.#blend = 1;
    this.afterEnd = 0;
    this.#cuts++;
  }

  /** The same text for as long as the picture stands still, so that it need be painted once. */
  moment({ world }: Activity): string {
    return `${this.#cuts} ${world.steps} ${this.#blend} ${this.afterEnd} ${this.#owner.players()}`;
  }

  scene(activity: Activity, options?: SceneOptions): Scene {
    const timing = { blend: this.#blend, afterEnd: this.afterEnd };
    const overlay = activity.overlay?.();
    return this.viewer.scene(activity.world, {
      ...timing,
      player: this.#owner.players(),
      overlay,
      ...options,
    });
  }

  #stepInTime(activity: Activity): boolean {
    const hasTime = this.#clock.elapsed() < this.#deadline;
    return hasTime && this.#owner.isRunning(activity) && this.step(activity);
  }
}
