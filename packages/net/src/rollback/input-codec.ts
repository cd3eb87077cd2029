import { type Controls, type Held, steadyInput } from "@cosmic/core";
import { readInput } from "@cosmic/core/internal";
import { LONGEST_INPUT, LONGEST_PICK } from "../protocol/fields.ts";
import { VACANT } from "../protocol/row.ts";

/** Fractions travel in thousandths, which is finer than a stick, a mouse or a hand. */
const PARTS = 1000;

/**
 * One seat's input as the short text that travels: the controls' values in order, then the names of
 * any that were pressed again, as in `1,0,[3,4],"fire"`.
 * Every peer plays what the text says, its sender too, so rounding cannot part them.
 */
export class InputCodec {
  readonly #controls: Controls;
  readonly #names: readonly string[];
  readonly #rest: Held;
  readonly #restText: string;
  /** Inputs are mostly repeats, and a world is quickest when handed the same object again. */
  readonly #decoded = new Map<string, Held>();

  constructor(controls: Controls) {
    this.#controls = controls;
    this.#names = Object.keys(controls);
    this.#rest = readInput(controls, undefined);
    this.#restText = this.#write(this.#rest);
  }

  /** Input that does not fit the controls is at rest. */
  encode(input: unknown): string {
    const text = this.#write(this.#orRest(() => input));
    return text === this.#restText || text.length > LONGEST_PICK ? "" : text;
  }

  /** An input as what is held, which may be lost, and any pick, which may not. */
  split(input: unknown): { held: string; pick: string | undefined } {
    const whole = this.#orRest(() => input);
    const hasPick = this.#namesOf("choice").some((name) => whole[name] !== null);
    const held = this.encode({ ...whole, ...only(this.#rest, this.#namesOf("choice")) });
    return {
      held: held.length > LONGEST_INPUT ? "" : held,
      pick: hasPick ? this.encode(this.#pickIn(whole)) : undefined,
    };
  }

  /** Puts a pick into the input of the step that takes it. */
  withPick(held: Held, pick: string): Held {
    return { ...held, ...this.#pickIn(this.decode(pick)) };
  }

  /** Text that does not fit the controls is at rest. */
  decode(text: string): Held {
    let held = this.#decoded.get(text);
    if (!held) {
      held = text === "" ? this.#rest : this.#orRest(() => this.#read(text));
      if (this.#decoded.size >= 256) this.#decoded.clear();
      this.#decoded.set(text, held);
    }
    return held;
  }

  /** The best guess at what follows an input: the same again, but for presses and choices. */
  predictAfter(text: string): string {
    if (text === VACANT) return text;
    return this.encode(steadyInput(this.#controls, this.decode(text)));
  }

  /** A pick may mean "here" or "this many", so it takes those along. */
  #pickIn(held: Held): Held {
    return only(held, this.#namesOf("choice", "pointer", "dial"));
  }

  #namesOf(...types: readonly string[]): string[] {
    return this.#names.filter((name) => types.includes(this.#controls[name]?.type ?? ""));
  }

  #orRest(input: () => unknown): Held {
    try {
      return readInput(this.#controls, input());
    } catch {
      return this.#rest;
    }
  }

  #write(held: Held): string {
    const values = this.#names.map((name) => compact(held[name]));
    return JSON.stringify([...values, ...pressedAgain(held)]).slice(1, -1);
  }

  #read(text: string): unknown {
    const values: unknown[] = JSON.parse(`[${text}]`);
    if (values.length < this.#names.length) return undefined;
    const entries = this.#names.map((name, at) => {
      const value = values[at];
      if (Array.isArray(value)) return [name, { x: value[0], y: value[1] }];
      const isFlag = this.#controls[name]?.type === "button" && (value === 0 || value === 1);
      return [name, isFlag ? value === 1 : value];
    });
    return { ...Object.fromEntries(entries), $again: values.slice(this.#names.length) };
  }
}

function only(held: Held, names: readonly string[]): Held {
  return Object.fromEntries(names.map((name) => [name, held[name]])) as Held;
}

function pressedAgain(held: Held): readonly string[] {
  return (held as { $again?: readonly string[] }).$again ?? [];
}

function compact(value: Held[string] | undefined): unknown {
  if (typeof value === "boolean") return Number(value);
  if (typeof value === "number") return shorten(value);
  return value && typeof value === "object" ? [shorten(value.x), shorten(value.y)] : value;
}

/** Rounds towards zero, so that an axis or a stick never leaves its range. */
function shorten(value: number): number {
  return Number.isInteger(value) ? value : Math.trunc(value * PARTS) / PARTS;
}
