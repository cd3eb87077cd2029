import type { Point } from "@cosmic/math";
import type { Control, Controls, Held } from "./controls.ts";
import { pressedAgain } from "./press-again.ts";

/** One player's controls during one step. */
export interface PlayerInput<C extends Controls = Controls> {
  /** Each control's value now. */
  readonly held: Held<C>;
  /**
   * True for one step only: when a button goes down, an axis is pushed a new way, a stick or
   * a trigger leaves its rest, a dial or the pointer moves, or a choice is picked. A key that
   * is let go and pressed again between two steps counts too.
   */
  readonly pressed: { readonly [Name in keyof C]: boolean };
}

/** Presses are worked out from two steps' values, unless the input marks them as made again. */
export class StepInput implements PlayerInput {
  readonly held: Held;
  readonly #before: Held;
  readonly #controls: Controls;
  #pressed: Record<string, boolean> | undefined;

  constructor(controls: Controls, before: Held, held: Held) {
    this.held = held;
    this.#before = before;
    this.#controls = controls;
  }

  /** The next step's input. While nothing changes, one object serves for every step. */
  followedBy(held: Held): StepInput {
    const isSteady = held === this.held && held === this.#before;
    return isSteady ? this : new StepInput(this.#controls, this.held, held);
  }

  get pressed(): Record<string, boolean> {
    if (this.#pressed) return this.#pressed;
    const pressed: Record<string, boolean> = {};
    for (const name in this.#controls) {
      pressed[name] = isPress(this.#controls[name] as Control, this.#before[name], this.held[name]);
    }
    for (const name of pressedAgain(this.held)) pressed[name] = true;
    this.#pressed = pressed;
    return pressed;
  }
}

function isPress({ type }: Control, before: unknown, now: unknown): boolean {
  if (type === "choice") return now !== null;
  if (now === before) return false;
  if (type === "trigger") return before === 0;
  if (type === "button") return now === true;
  if (type === "axis") return now !== 0 && Math.sign(Number(now)) !== Math.sign(Number(before));
  if (type === "dial") return true;
  const [from, to] = [before, now] as (Point | null)[];
  if (type === "stick") return from?.x === 0 && from.y === 0 && (to?.x !== 0 || to.y !== 0);
  return !!to && (to.x !== from?.x || to.y !== from?.y);
}
