import type { Point } from "@cosmic/core";

/** The standard layout's buttons, in its order. */
const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");
const DEAD_ZONE = 0.2;
/** How far the stick leans before it counts as a press. */
const LEAN = 0.55;
/** A stick never rests, so it is read in notches: otherwise every step would enlarge the replay. */
const NOTCHES = 16;

/** A button going down or up. A stick that leans is a direction button with `isStick`. */
export interface PadChange {
  /** Counted among the connected gamepads, from 0. */
  readonly pad: number;
  readonly button: string;
  readonly isStick: boolean;
  readonly isDown: boolean;
}

/** Browsers have no gamepad events, so this compares one frame with the last. */
export class Gamepads {
  /** Each gamepad's left stick. */
  sticks: Point[] = [];
  #down = new Map<string, PadChange>();

  poll(report: (change: PadChange) => void): void {
    const before = this.#down;
    const now = new Map<string, PadChange>();
    this.sticks = connected().map(({ buttons, axes: [x = 0, y = 0] }, pad) => {
      const note = (button: string, isStick: boolean): unknown =>
        now.set(`${pad}${button}${isStick}`, { pad, button, isStick, isDown: true });
      for (const [at, name] of BUTTONS.entries()) if (buttons[at]?.pressed) note(name, false);
      if (Math.abs(x) > LEAN) note(x < 0 ? "Left" : "Right", true);
      if (Math.abs(y) > LEAN) note(y < 0 ? "Up" : "Down", true);
      return { x: notched(x), y: notched(y) };
    });
    this.#down = now;
    for (const [id, change] of before) if (!now.has(id)) report({ ...change, isDown: false });
    for (const [id, change] of now) if (!before.has(id)) report(change);
  }
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame or an insecure page may be denied gamepads.
    return [];
  }
}

function notched(lean: number): number {
  const reach = Math.min(Math.max(Math.abs(lean) - DEAD_ZONE, 0) / (0.95 - DEAD_ZONE), 1);
  return (Math.sign(lean) * Math.round(reach * NOTCHES)) / NOTCHES;
}
