import type { Choice, Point, World } from "@cosmic/core";
import { Pause } from "@cosmic/core/internal";
import type { Controller } from "./controller.ts";

/** A key or a click that was firing when a menu appeared cannot pick until this long afterwards. */
const HAMMER_SECONDS = 0.4;
/** A second pick this soon is a double press, if it would take something that the first uncovered. */
const DOUBLE_PRESS_SECONDS = 0.25;
/** A second click this soon and this near, as a share of the picture's width, is a double click. */
const DOUBLE_CLICK = { seconds: 0.4, reach: 0.03 };

/** What a guard needs of the game in play. */
export interface GuardContext {
  readonly world: World;
  readonly isModal: boolean;
  readonly sight: { now(): number };
}

/** A moment, by the world's time and by the clock. */
interface Moment {
  readonly time: number;
  readonly now: number;
}

interface Pick {
  readonly time: number;
  readonly modal: number | undefined;
  readonly offer: readonly Choice[];
}

/** Tells the picks that a person means from those that are left over from doing something else. */
export class PickGuard {
  readonly #context: GuardContext;
  readonly #picks = new Map<Controller, Pick>();
  #hammeredAt = Number.NEGATIVE_INFINITY;
  #click: (Moment & { readonly at: Point }) | undefined;
  /** The clock at the last pick. */
  #pickedAt = Number.NEGATIVE_INFINITY;
  /** The last pick of the game before, which may be what began this one. */
  readonly #pickBefore: Moment | undefined;

  constructor(context: GuardContext, earlier?: PickGuard) {
    this.#context = context;
    if (!earlier) return;
    const { time } = context.world;
    this.#click = earlier.#click && { ...earlier.#click, time };
    this.#pickBefore = { now: earlier.#pickedAt, time };
  }

  /** Whether a key or a click was being used for play a moment ago. */
  get isHammered(): boolean {
    const { time, rate } = this.#context.world;
    return rate !== "turns" && time - this.#hammeredAt < HAMMER_SECONDS;
  }

  noteHammering(): void {
    if (!this.#context.isModal) this.#hammeredAt = this.#context.world.time;
  }

  noteClick(at: Point): void {
    const { world, sight } = this.#context;
    this.#click = { at, time: world.time, now: sight.now() };
  }

  /** Notes a click on a choice, and says whether it is the second half of a double one. */
  isDoubleClick(at: Point, pictureWidth: number): boolean {
    const last = this.#click;
    this.noteClick(at);
    if (!last) return false;
    const isSoon = this.#secondsSince(last) < DOUBLE_CLICK.seconds;
    const isNear =
      Math.hypot(at.x - last.at.x, at.y - last.at.y) < DOUBLE_CLICK.reach * pictureWidth;
    // Someone who keeps clicking wants more than one, so the wait runs from the click that counted.
    if (isSoon && isNear) this.#click = last;
    return isSoon && isNear;
  }

  /** Notes a pick, unless it is of something that the person has had no time to see. */
  admits(controller: Controller, { id, role }: Choice, offer: readonly Choice[]): boolean {
    const before = this.#pickBefore;
    if (before && !role && this.#secondsSince(before) < DOUBLE_PRESS_SECONDS) return false;
    const { world, sight } = this.#context;
    const { time, rate } = world;
    const modal = Pause.of(world.simulation.table)?.pauserId;
    const last = this.#picks.get(controller);
    if (last && !role && rate !== "turns" && time - last.time < DOUBLE_PRESS_SECONDS) {
      const isNewModal = modal !== undefined && last.modal !== modal;
      if (isNewModal || !last.offer.some((choice) => choice.id === id)) return false;
    }
    this.#picks.set(controller, { time, modal, offer });
    this.#pickedAt = sight.now();
    return true;
  }

  #secondsSince({ time, now }: Moment): number {
    const { world, sight } = this.#context;
    return Math.max((sight.now() - now) / 1000, world.rate === "turns" ? 0 : world.time - time);
  }
}
