import type { Point } from "@cosmic/math";
import { describe } from "@cosmic/state/internal";
import type { Control, Controls, ControlValue, Held } from "./controls.ts";
import { AGAIN, checkedAgain } from "./press-again.ts";
import { SEAT } from "./seats.ts";

type Value = ControlValue<Control>;

/** A stick's point is shortened to 1 only beyond this, so that reading it again changes nothing. */
const FULL_TILT = 1 + 1e-9;
const LONGEST_ID = 100;
/** An id, a line feed, and 100 characters that may each take two code units. */
const LONGEST_PICK = 301;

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
      if (name === AGAIN || name === SEAT) continue;
      const value = (input as Record<string, unknown>)[name];
      const control = this.#controls.get(name);
      if (!control) {
        const names = [...this.#controls.keys()].join(", ") || "none";
        throw new TypeError(`${describe(name)} is not one of the controls: ${names}`);
      }
      if (value !== undefined) held[name] = checked(name, control, value);
    }
    if (!(AGAIN in input) || input[AGAIN] === undefined) return held;
    const again = checkedAgain(Object.fromEntries(this.#controls), held, input[AGAIN]);
    return again.length > 0 ? Object.assign(held, { [AGAIN]: Object.freeze(again) }) : held;
  }

  #repeats(input: Held, before: Held): boolean {
    let same = 0;
    for (const name in input) {
      if (input[name] !== before[name] || input[name] === undefined) return false;
      same++;
    }
    return same === this.#controls.size && !(AGAIN in before);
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
  if (control.type === "pointer" || control.type === "choice") return null;
  if (control.type === "stick") return Object.freeze({ x: 0, y: 0 });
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
  } else if (control.type === "stick") {
    const { x = Number.NaN, y = Number.NaN } = (value ?? {}) as Partial<Point>;
    if ([x, y].every((part) => typeof part === "number" && Math.abs(part) <= FULL_TILT)) {
      const length = Math.sqrt(x * x + y * y);
      const excess = length > FULL_TILT ? length : 1;
      return Object.freeze({ x: x / excess + 0, y: y / excess + 0 });
    }
    expected = "a point with x and y from -1 to 1";
  } else if (control.type === "trigger") {
    if (typeof value === "number" && value >= 0 && value <= 1) return value + 0;
    expected = "a number from 0 to 1";
  } else if (control.type === "choice") {
    if (value === null) return value;
    const isShort = typeof value === "string" && value.length <= LONGEST_PICK;
    if (isShort && `${value}\n`.indexOf("\n") <= LONGEST_ID) return value;
    expected = `null or an id of at most ${LONGEST_ID} characters`;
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
