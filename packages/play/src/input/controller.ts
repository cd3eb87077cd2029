import { type Control, type Input, type Point, pressAgain, type World } from "@cosmic/core";
import { type Action, actionsOf, controlsOf } from "./actions.ts";
import { strengthOf, withinCircle } from "./analog.ts";
import type { Device } from "./bindings.ts";
import type { KeyBindings, Place } from "./key-bindings.ts";
import { type Down, Latch } from "./latch.ts";

/** With fewer steps a second than this, a tap that waited for a second step would act too late. */
const QUICK_RATE = 10;

/** Values of axes, sticks and triggers, by the control's name. */
export type Leans = Readonly<Record<string, number | Point>>;

type Values = Record<string, boolean | number | Point>;

/** What a person's actions come to in one step. */
export interface Reading {
  readonly input: Input;
  /** Where they clicked, if this step is the one that sees the click. */
  readonly clickedAt: Point | undefined;
}

/** One person's controls: what their keys mean, and what they are holding. */
export class Controller {
  readonly actions: readonly Action[];
  readonly latch: Latch;
  readonly #world: World;
  readonly #bindings: KeyBindings;
  readonly #leans = new Map<string, Leans>();
  /** What keys and buttons gave in the last step. It is unknown in a game that is being continued. */
  #before: Values | undefined;

  constructor(
    world: World,
    bindings: KeyBindings,
    readonly player: number,
    readonly place: Place,
  ) {
    this.actions = actionsOf(controlsOf(world));
    this.latch = new Latch(world.rate === "turns" || world.rate < QUICK_RATE ? 1 : 2);
    this.#world = world;
    this.#bindings = bindings;
    this.#before = world.steps === 0 ? {} : undefined;
  }

  codesOf(action: Action, device: Device): readonly string[] {
    return this.#bindings.codesOf(this.#world, action, device, this.place);
  }

  actionsFor(device: Device, code: string): Action[] {
    return this.actions.filter((action) => this.codesOf(action, device).includes(code));
  }

  /** Sets what an analogue source, such as a gamepad's sticks, reads until it is released. */
  lean(source: string, leans: Leans): void {
    this.#leans.set(source, leans);
  }

  release(source: string): void {
    this.latch.release(source);
    this.#leans.delete(source);
  }

  releaseAll(): void {
    this.latch.clear();
    this.#leans.clear();
  }

  /** Call it once a step. */
  read(): Reading {
    const down = this.latch.read();
    const values: Values = {};
    for (const { name, control } of this.actions) {
      values[name] ??= valueFromKeys(control, this.#actionsOf(name), down);
    }
    const again = Object.keys(values).filter((name) => this.#isPressedAgain(name, values, down));
    this.#before = { ...values };
    // Sources never add up: a control takes whichever is pushed furthest.
    for (const [name, lean] of [...this.#leans.values()].flatMap(Object.entries)) {
      if (strengthOf(lean) > strengthOf(values[name])) values[name] = lean;
    }
    return {
      input: pressAgain(values, ...again),
      clickedAt: [...down.values()].find(({ tap }) => tap?.at)?.tap?.at,
    };
  }

  /** Whether a new press has left a control as it was, so that its values alone would hide it. */
  #isPressedAgain(name: string, values: Values, down: ReadonlyMap<string, Down>): boolean {
    const keys = this.#actionsOf(name).flatMap(({ id }) => down.get(id) ?? []);
    // A second key on a stick that is already held is not a new press of the stick.
    if (keys.length === 0 || !keys.every(({ tap }) => tap)) return false;
    if (!this.#before) return true;
    const [before, now] = [this.#before[name], values[name]];
    return typeof now === "object" ? strengthOf(before) > 0 : Number(before) * Number(now) > 0;
  }

  /** A button has one action, an axis has two, and a stick has four. */
  #actionsOf(control: string): Action[] {
    return this.actions.filter(({ name }) => name === control);
  }
}

/** A control's value, going by keys and buttons alone. */
function valueFromKeys(
  { type }: Control,
  actions: readonly Action[],
  down: ReadonlyMap<string, Down>,
): boolean | number | Point {
  const along = (part: "x" | "y"): number => {
    const [negative, positive] = [-1, 1].map((sign) =>
      down.get(actions.find(({ push }) => push[part] === sign)?.id ?? ""),
    );
    return balance(negative, positive);
  };
  if (type === "stick") return withinCircle({ x: along("x"), y: along("y") });
  return type === "button" ? along("x") > 0 : along("x");
}

/** Opposite keys that are held together cancel. One that was only tapped gives way to a later one. */
function balance(negative: Down | undefined, positive: Down | undefined): number {
  if (!negative || !positive) return Number(!!positive) - Number(!!negative);
  const sign = (positive.tap?.order ?? 0) > (negative.tap?.order ?? 0) ? 1 : -1;
  const earlier = sign > 0 ? negative : positive;
  return earlier.isHeld ? 0 : sign;
}
