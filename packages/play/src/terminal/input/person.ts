import type { Input, Point, World } from "@cosmic/core";
import {
  type Action,
  actionsOf,
  controlsOf,
  keyName,
  keysOf,
  valuesOf,
} from "../../shared/actions.ts";
import { InputLatch } from "../../shared/input-latch.ts";
import { isTypable } from "./key-codes.ts";

/** The mouse's button, among the keys. */
export const CLICK = "Click";

/** For actions whose own keys, such as Shift, most terminals cannot report. */
const SPARE_KEYS = ["Tab", "Backquote", "Backslash", "Backspace"];

/**
 * How far an axis leans while its key is in doubt. A hold then never stalls as it waits for the
 * first repeat, and a tap still moves little.
 */
const GLIDE = 0.2;

/** One person at the keyboard: what their keys mean, and what they are holding. */
export class Person {
  readonly latch = new InputLatch();
  readonly #keys = new Map<Action, string[]>();
  readonly #pointers: string[];

  /** They are number `index`, from 0, of the `people` who share the keyboard. */
  constructor(world: World, index: number, people: number) {
    const spares = SPARE_KEYS.filter((_, at) => at % people === index);
    for (const action of actionsOf(world)) {
      const own = keysOf(action, index, people);
      const spare = own.length > 0 && !own.some(isTypable) ? spares.splice(0, 1) : [];
      const click = action.binding.click && index === 0 ? [CLICK] : [];
      this.#keys.set(action, [...spare, ...own, ...click]);
    }
    const pointers = controlsOf(world).filter(([, { type }]) => type === "pointer" && index === 0);
    this.#pointers = pointers.map(([name]) => name);
  }

  /** A phrase for each action, as in `"Space fire"`. */
  get help(): string[] {
    return [...this.#keys].flatMap(([{ label }, keys]) => {
      const key = keys.find(isTypable);
      return key ? `${keyName(key)} ${label.toLowerCase()}` : [];
    });
  }

  actionsFor(code: string | undefined): Action[] {
    return [...this.#keys].flatMap(([action, keys]) => (code && keys.includes(code) ? action : []));
  }

  press(code: string): void {
    for (const { id } of this.actionsFor(code)) this.latch.press(id, code);
  }

  /** Their input for one step. */
  read(doubtfulKey: string | undefined, aim: Point | null): Input {
    const values = valuesOf([...this.#keys.keys()], this.latch.read());
    for (const { control, sign } of this.actionsFor(doubtfulKey)) {
      if (values[control] === 0) values[control] = sign * GLIDE;
    }
    return { ...values, ...Object.fromEntries(this.#pointers.map((name) => [name, aim])) };
  }
}
