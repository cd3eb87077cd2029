import type { Point } from "@cosmic/core";
import { type Action, STEPS, type StickWay, WAYS, type Way } from "./actions.ts";
import { axisValue, stickValue, triggerValue } from "./analog.ts";
import type { Controller, Leans } from "./controller.ts";
import type { InputDevices } from "./input-devices.ts";
import type { InputRouter } from "./input-router.ts";
import { PadOwners } from "./pad-owners.ts";

/** The standard layout's buttons, in its order. */
const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");
const TRIGGERS = ["LT", "RT"];
const SIDES = ["left", "right"] as const;
/** A stick counts as pressed beyond the first lean until it is back within the second. */
const LEAN = { press: 0.55, release: 0.45 };

/** In milliseconds: how long a direction is held before it runs along a menu, and then its pace. */
const REPEAT = { delay: 400, interval: 100 };

/** A gamepad with the standard layout, at one moment. A browser's `Gamepad` is one. */
export interface PadState {
  readonly buttons: readonly { readonly pressed: boolean; readonly value?: number }[];
  readonly axes: readonly number[];
}

/** Whom a gamepad's buttons go to. */
export interface PadListener {
  /** Asked first about each press. Says whether the menus took it. */
  onPad(button: string): boolean;
  /** Whether the game is listening. */
  isPlaying(): boolean;
}

/** A button that is down, or a stick that leans far enough to count as one. */
type Push = { readonly button: string } | StickWay;

/** Works the game and its menus by gamepad. Gamepads send no events, so each frame is compared. */
export class Pads {
  readonly #devices: InputDevices;
  readonly #listener: PadListener;
  readonly #owners = new PadOwners();
  #router: InputRouter | undefined;
  #down = new Set<string>();
  #pads: readonly number[] = [];
  /** The direction that was last pressed under a modal, and when it next repeats. */
  #steering: { source: string; controller: Controller; way: Way; time: number } | undefined;

  constructor(devices: InputDevices, listener: PadListener) {
    this.#devices = devices;
    this.#listener = listener;
  }

  /** Takes the state of every connected gamepad, by its number. Call it once a frame. */
  update(states: ReadonlyMap<number, PadState>): void {
    this.#reseat([...states.keys()]);
    const before = this.#down;
    const pushes = [...states].flatMap(([pad, state]) =>
      pushesOf(state, (push) => before.has(sourceOf(pad, push))).map((push) => ({ pad, push })),
    );
    this.#down = new Set(pushes.map(({ pad, push }) => sourceOf(pad, push)));
    for (const source of before) if (!this.#down.has(source)) this.#devices.release(source);
    for (const { pad, push } of pushes)
      if (!before.has(sourceOf(pad, push))) this.#press(pad, push);
    this.#repeat();
    for (const [pad, state] of states) {
      const controller = this.#personOf(pad);
      // In a game of turns a stick or a trigger is a button: it is pressed, and takes a turn.
      const isAnalog = this.#listener.isPlaying() && !this.#router?.takesTurns;
      controller?.lean(`pad ${pad}`, isAnalog ? leansOf(state, controller) : {});
    }
  }

  #repeat(): void {
    const { router, scroller } = this.#devices;
    const held = this.#steering;
    if (!held || !this.#down.has(held.source) || !router?.isModal || !this.#listener.isPlaying()) {
      this.#steering = undefined;
    } else if (this.#devices.now() >= held.time) {
      held.time = this.#devices.now() + REPEAT.interval;
      if (!scroller?.nudge(held.way)) router.picker?.move(held.controller, held.way, true);
    }
  }

  #reseat(pads: readonly number[]): void {
    for (const pad of this.#pads) if (!pads.includes(pad)) this.#devices.release(`pad ${pad}`);
    this.#pads = pads;
    this.#owners.update(pads);
    const { router } = this.#devices;
    if (router && router !== this.#router) this.#owners.fill(router.controllers.length);
    this.#router = router;
  }

  #personOf(pad: number): Controller | undefined {
    const controllers = this.#devices.router?.controllers ?? [];
    return controllers[this.#owners.personOf(pad, controllers.length) ?? -1];
  }

  #press(pad: number, push: Push): void {
    const source = sourceOf(pad, push);
    const isButton = "button" in push;
    // A stick that has drifted must not keep an ending waiting for it to be let go.
    if (isButton) this.#devices.hold(source);
    const code = isButton ? push.button : push.side === "left" && push.way;
    if (code && this.#listener.onPad(code)) return;
    const { router } = this.#devices;
    const controller = this.#personOf(pad);
    if (!router || !controller || !this.#listener.isPlaying()) return;

    const way = router.isModal ? WAYS.find((each) => each === code) : undefined;
    if (way) this.#steering = { source, controller, way, time: this.#devices.now() + REPEAT.delay };
    if (way && this.#devices.scroller?.nudge(way)) return;

    const own = isButton ? [] : controller.actions.filter(({ stick }) => isSame(stick, push));
    // Only where no control wants the left stick does it double as the direction buttons.
    if (!isButton && own.length > 0) router.flick(controller, push.way, own, source);
    else if (code && (router.takesTurns || !isPulled(controller, code))) {
      this.#devices.press({ device: "pad", code, source, controller });
    } else if (code) {
      const buttons = controller.actionsFor("pad", code).filter((action) => !isGradual(action));
      router.act(controller, buttons, source);
    }
  }
}

function sourceOf(pad: number, push: Push): string {
  return `pad ${pad} ${"button" in push ? push.button : `${push.side} ${push.way}`}`;
}

function isSame(one: StickWay | undefined, other: StickWay): boolean {
  return one?.side === other.side && one.way === other.way;
}

/** Whether a gamepad's button is read by how far it is pulled. */
function isPulled(controller: Controller, code: string): boolean {
  return TRIGGERS.includes(code) && controller.actionsFor("pad", code).some(isGradual);
}

function isGradual({ control }: Action): boolean {
  return control.type === "trigger" || control.type === "axis";
}

function pushesOf(state: PadState, wasDown: (push: Push) => boolean): Push[] {
  const buttons = BUTTONS.filter((_, at) => state.buttons[at]?.pressed);
  const sticks = SIDES.flatMap((side) => WAYS.map((way) => ({ side, way }))).filter(
    (push) =>
      along(stickOf(state, push.side), push.way) > LEAN[wasDown(push) ? "release" : "press"],
  );
  return [...buttons.map((button) => ({ button })), ...sticks];
}

function stickOf({ axes }: PadState, side: StickWay["side"]): Point {
  const first = side === "left" ? 0 : 2;
  return { x: axes[first] || 0, y: axes[first + 1] || 0 };
}

function along({ x, y }: Point, way: Way): number {
  return x * STEPS[way].x + y * STEPS[way].y;
}

/** What a gamepad's sticks and triggers make of a person's controls. */
function leansOf(state: PadState, controller: Controller): Leans {
  const leans: Record<string, number | Point> = {};
  for (const action of controller.actions) {
    const { name, control, push, stick } = action;
    if (control.type === "stick" && stick) {
      leans[name] = stickValue(stickOf(state, stick.side), control.deadZone);
    } else if (isGradual(action)) {
      const pulls = controller.codesOf(action, "pad").map((code) => pullOf(state, code));
      const lean = stick ? axisValue(along(stickOf(state, stick.side), stick.way)) : 0;
      leans[name] = Number(leans[name] ?? 0) + push.x * Math.max(0, lean, ...pulls);
    }
  }
  return leans;
}

function pullOf({ buttons }: PadState, code: string): number {
  const button = TRIGGERS.includes(code) ? buttons[BUTTONS.indexOf(code)] : undefined;
  return triggerValue(button?.value || Number(!!button?.pressed));
}
