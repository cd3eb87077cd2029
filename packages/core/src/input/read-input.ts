import type { Point } from "@cosmic/math";
import { describe } from "../saving/fault.ts";
import type { Control, Controls, ControlValue, Held } from "./controls.ts";

type Value = ControlValue<Control>;

/** Checks one player's input against a game's controls, and fills in what was left out. */
export class InputReader {
  readonly rest: Held;
  readonly #controls: Map<string, Control>;

  constructor(controls: Controls) {
    this.#controls = new Map(Object.entries(controls));
    const rest: Record<string, Value> = {};
    for (const [name, control] of this.#controls) rest[name] = restOf(control);
    this.rest = rest;
  }

  /** Gives `before` itself if nothing has changed, as in most steps. */
  read(input: unknown, before?: Held): Held {
    if (input === undefined) return this.rest;
    if (typeof input !== "object" || input === null || Array.isArray(input)) {
      throw new TypeError(`expected an object of controls, found ${describe(input)}`);
    }
    if (before && this.#repeats(input as Held, before)) return before;
    const held: Record<string, Value> = { ...this.rest };
    for (const name in input) {
      const value = (input as Record<string, unknown>)[name];
      const control = this.#controls.get(name);
      if (!control) {
        const names = [...this.#controls.keys()].join(", ") || "none";
        throw new TypeError(`${describe(name)} is not one of the controls: ${names}`);
      }
      if (value !== undefined) held[name] = checked(name, control, value);
    }
    return held;
  }

  #repeats(input: Held, before: Held): boolean {
    let same = 0;
    for (const name in input) {
      if (input[name] !== before[name] || input[name] === undefined) return false;
      same++;
    }
    return same === this.#controls.size;
  }
}

/**
 * Checks input from outside the type system, such as a bot's answer, and completes it.
 * @throws TypeError naming the control, and what was expected and found.
 */
export function readInput<C extends Controls>(controls: C, input: unknown): Held<C> {
  return new InputReader(controls).read(input) as Held<C>;
}

function restOf(control: Control): Value {
  if (control.type === "button") return false;
  if (control.type === "pointer") return null;
  return control.type === "dial" ? control.min : 0;
}

// Adding 0 turns -0 into 0, which is all that a replay file can hold.
function checked(name: string, control: Control, value: unknown): Value {
  let expected: string;
  if (control.type === "button") {
    if (typeof value === "boolean") return value;
    expected = "true or false";
  } else if (control.type === "pointer") {
    if (value === null) return null;
    const { x, y } = value as Point;
    if (Number.isFinite(x) && Number.isFinite(y)) return Object.freeze({ x: x + 0, y: y + 0 });
    expected = "a point or null";
  } else if (control.type === "axis") {
    if (typeof value === "number" && Math.abs(value) <= 1) return value + 0;
    expected = "a number from -1 to 1";
  } else {
    const { min, max } = control;
    const whole = typeof value === "number" && Number.isInteger(value);
    if (whole && value >= min && value <= max) return value + 0;
    expected = `a whole number from ${min} to ${max}`;
  }
  throw new TypeError(`${name}: expected ${expected}, found ${describe(value)}`);
}
