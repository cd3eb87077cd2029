import type { Input, Point, World } from "@cosmic/core";
import { type Action, actionsOf, controlsOf, keysOf, valuesOf } from "../../shared/actions.ts";
import { InputLatch } from "../../shared/input-latch.ts";

/** The player's own choices of keys and gamepad buttons, by {@link Person.slot}. */
export type Rebindings = { slot: string; codes: string[] }[];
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
    const wanted = this.slot(action, device);
    return this.rebindings.find(({ slot }) => slot === wanted)?.codes ?? own ?? [];
  }

  actionsFor(device: Device, code: string): Action[] {
    return this.actions.filter((action) => this.bound(action, device).includes(code));
  }

  /** Their input for one step. `aim` says where on the map the pointer is. */
  read(aim: () => Point | null): Input {
    const values = valuesOf(this.actions, this.latch.read());
    const aims = this.#pointers.map((name) => [name, this.index === 0 ? aim() : null]);
    return { ...values, ...this.dials, ...Object.fromEntries(aims) };
  }
}
