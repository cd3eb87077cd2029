import type { Input, Point } from "@cosmic/core";
import type { Host } from "../host.ts";
import { connectedPads } from "../input/devices.ts";
import type { Person } from "../input/person.ts";
import { steer } from "../page/focus.ts";

/** The standard layout's buttons, in its order. */
const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");
const DEAD_ZONE = 0.2;
/** How far the stick leans before it counts as a press. */
const LEAN = 0.55;
/** A stick never rests, so it is read in notches: otherwise every step would enlarge the replay. */
const NOTCHES = 16;

/** A button that is down. A stick that leans is a direction button with `isStick`. */
interface Press {
  /** Counted among the connected gamepads, from 0. */
  readonly pad: number;
  readonly button: string;
  readonly isStick: boolean;
}

/** Works the game and its menus by gamepad. Browsers send no events, so each frame is compared. */
export class Gamepads {
  readonly #host: Host;
  #sticks: Point[] = [];
  #down = new Map<string, Press>();

  constructor(host: Host) {
    this.#host = host;
  }

  poll(): void {
    const before = this.#down;
    const now = new Map<string, Press>();
    this.#sticks = connectedPads().map(({ buttons, axes: [x = 0, y = 0] }, pad) => {
      const note = (button: string, isStick: boolean): unknown =>
        now.set(`${pad}${button}${isStick}`, { pad, button, isStick });
      for (const [at, name] of BUTTONS.entries()) if (buttons[at]?.pressed) note(name, false);
      if (Math.abs(x) > LEAN) note(x < 0 ? "Left" : "Right", true);
      if (Math.abs(y) > LEAN) note(y < 0 ? "Up" : "Down", true);
      return { x: notched(x), y: notched(y) };
    });
    this.#down = now;
    for (const source of before.keys()) if (!now.has(source)) this.#host.devices.release(source);
    for (const [source, press] of now) if (!before.has(source)) this.#press(source, press);
  }

  /** The axes that a stick pushes further than the keys do. The two never add up. */
  lean(person: Person, keys: Input): Input {
    const leans: Record<string, number> = {};
    for (const [pad, lean] of this.#sticks.entries()) {
      for (const { control, stick } of holds(person, pad) ? person.actions : []) {
        const soFar = Math.abs(leans[control] ?? Number(keys[control]));
        if (stick && Math.abs(lean[stick]) > soFar) leans[control] = lean[stick];
      }
    }
    return leans;
  }

  #press(source: string, press: Press): void {
    const host = this.#host;
    const { page, devices, play } = host;
    const { button, isStick } = press;
    if (!page.hasFocus) return;
    host.speaker.wake();
    if (devices.capture) {
      if (!isStick) devices.capture("pad", button);
    } else if (button === "Start" && play && !play.world.ending) {
      host.togglePause();
    } else if (page.dialog) {
      if (performance.now() >= devices.deafUntil) this.#workDialog(page.dialog, button);
    } else if (!host.people.map((person) => act(person, source, press)).some(Boolean)) {
      host.projector.show?.press?.(`Pad${button}`, false);
    }
  }

  #workDialog(dialog: HTMLElement, button: string): void {
    if (button === "B") this.#host.page.back?.();
    if (steer(dialog, button) || (button !== "A" && button !== "Start")) return;
    const focused = dialog.querySelector<HTMLElement>(":focus");
    (focused ?? dialog.querySelector<HTMLElement>(".cosmic-main"))?.click();
  }
}

/** Someone playing alone may pick up any gamepad. */
function holds({ people, index }: Person, pad: number): boolean {
  return people === 1 || pad === index;
}

/** Presses whatever a button does for a person, and says whether that was anything. */
function act(person: Person, source: string, { pad, button, isStick }: Press): boolean {
  const way = button === "Left" || button === "Right" ? "x" : "y";
  if (!holds(person, pad)) return false;
  // Only where no axis wants the stick does it double as the direction buttons.
  if (isStick && person.actions.some(({ stick }) => stick === way)) return true;
  const actions = person.actionsFor("pad", button);
  for (const { id } of actions) person.latch.press(id, source);
  return actions.length > 0;
}

function notched(lean: number): number {
  const reach = Math.min(Math.max(Math.abs(lean) - DEAD_ZONE, 0) / (0.95 - DEAD_ZONE), 1);
  return (Math.sign(lean) * Math.round(reach * NOTCHES)) / NOTCHES;
}
