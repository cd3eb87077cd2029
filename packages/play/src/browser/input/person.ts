import type { Input, Point, World } from "@cosmic/core";
import { type Action, actionsOf, controlsOf, keysOf, valuesOf } from "../../shared/actions.ts";
import { InputLatch } from "../../shared/input-latch.ts";
import type { PadChange } from "./gamepads.ts";

/** The player's own choices of keys and gamepad buttons, by {@link Person.slot}. */
export type Rebindings = Record<string, string[]>;
export type Device = "keys" | "pad";

/** One person at the controls: what their keys mean, and what they are holding. */
export class Person {
  readonly actions: readonly Action[];
  readonly latch = new InputLatch();
  /** Where their dials stand. */
  readonly dials: Record<string, number> = {};
  readonly #pointers: string[];

  /** They are number `index`, from 0, of the `people` who share the machine. */
  constructor(
    world: World,
    readonly index: number,
    readonly people: number,
    readonly rebindings: Rebindings,
  ) {
    this.actions = actionsOf(world);
    this.#pointers = controlsOf(world).flatMap(([name, { type }]) =>
      type === "pointer" ? name : [],
    );
  }

  slot(action: Action, device: Device): string {
    return `${device} ${this.people > 1 ? this.index + 1 : 0} ${action.id}`;
  }

  bound(action: Action, device: Device): readonly string[] {
    const own = device === "keys" ? keysOf(action, this.index, this.people) : action.binding.pad;
    return this.rebindings[this.slot(action, device)] ?? own ?? [];
  }

  actionsFor(device: Device, code: string): Action[] {
    return this.actions.filter((action) => this.bound(action, device).includes(code));
  }

  /** Someone playing alone may pick up any gamepad. */
  holdsPad(pad: number): boolean {
    return this.people === 1 || pad === this.index;
  }

  usePad({ pad, button, isStick, isDown }: PadChange): void {
    const source = `${pad}${button}${isStick}`;
    const way = button === "Left" || button === "Right" ? "x" : "y";
    if (!isDown) this.latch.release(source);
    // Where no axis wants the stick, it doubles as the direction buttons.
    else if (this.holdsPad(pad) && !(isStick && this.actions.some(({ stick }) => stick === way))) {
      for (const { id } of this.actionsFor("pad", button)) this.latch.press(id, source);
    }
  }

  /** Their input for one step. Keys and sticks never add up: the stronger is taken. */
  read(sticks: readonly Point[], aim: () => Point | null): Input {
    const values = valuesOf(this.actions, this.latch.read());
    for (const [pad, lean] of sticks.entries()) {
      for (const { control, stick } of this.holdsPad(pad) ? this.actions : []) {
        if (stick && Math.abs(lean[stick]) > Math.abs(Number(values[control]))) {
          values[control] = lean[stick];
        }
      }
    }
    const aims = this.#pointers.map((name) => [name, this.index === 0 ? aim() : null]);
    return { ...values, ...this.dials, ...Object.fromEntries(aims) };
  }
}
