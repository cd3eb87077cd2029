import type { Device } from "./bindings.ts";
import type { Controller } from "./controller.ts";

/** A key or a gamepad button going down. */
export interface Press {
  readonly device: Device;
  /** As in `KeyboardEvent.code`, or the name of a gamepad's button. */
  readonly code: string;
  /** What will be released. Two gamepads' A buttons are different sources. */
  readonly source: string;
  /** Whose gamepad it is. The keyboard is everyone's. */
  readonly controller?: Controller | undefined;
  readonly isRepeat?: boolean | undefined;
  readonly withShift?: boolean | undefined;
}

const STANDS_FOR: Readonly<Record<string, string>> = {
  Space: "Enter",
  NumpadEnter: "Enter",
  A: "Enter",
  Y: "KeyH",
  Left: "ArrowLeft",
  Right: "ArrowRight",
  Up: "ArrowUp",
  Down: "ArrowDown",
};

/** The key that a press stands for when it works dials, turns and choices: A is Enter. */
export function meaningOf({ code }: Press): string {
  return STANDS_FOR[code] ?? code;
}
