import type { InputDevices } from "../../input/input-devices.ts";
import { learnLayout } from "./key-labels.ts";

const SCROLLING_KEYS = /^(Space|Arrow)/;
const BUTTON_KEYS = /^(Space|(Numpad)?Enter)$/;
const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

/** Follows which keys are down, and passes on those that the host says are for the game. */
export class Keyboard {
  readonly #devices: InputDevices;
  readonly #root: HTMLElement;

  constructor(devices: InputDevices, root: HTMLElement, signal: AbortSignal) {
    this.#devices = devices;
    this.#root = root;
    learnLayout(signal);
    // Captured, so that a page which stops an event cannot leave a key down for good.
    const early = { signal, capture: true };
    addEventListener("keydown", ({ code }) => code === "CapsLock" || devices.hold(code), early);
    addEventListener("keyup", ({ code }) => this.#release(code), early);
    addEventListener("blur", () => devices.letGo(), { signal });
  }

  /** Whether a key is part of one of the browser's shortcuts. A game may use Control or Alt. */
  isShortcut({ metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
    const isFree = (name: string): boolean =>
      !this.#devices.uses(`${name}Left`) && !this.#devices.uses(`${name}Right`);
    return metaKey || (ctrlKey && isFree("Control")) || (altKey && isFree("Alt"));
  }

  /** Says whether the page must not have the key too. */
  press(event: KeyboardEvent): boolean {
    const { code, repeat: isRepeat, shiftKey: withShift } = event;
    if (this.isShortcut(event) || this.#isForFocused(code)) return false;
    const isUsed = this.#devices.press({ device: "keys", code, source: code, isRepeat, withShift });
    return isUsed || SCROLLING_KEYS.test(code);
  }

  /** Someone who has tabbed to a button or a slider means to work it. */
  #isForFocused(code: string): boolean {
    const focused = this.#root.querySelector("button:focus, input:focus");
    if (!focused) return false;
    return code === "Tab" || (focused.matches("button") ? BUTTON_KEYS : SLIDER_KEYS).test(code);
  }

  #release(code: string): void {
    // A Mac reports no releases while Command is down.
    if (code.startsWith("Meta")) this.#devices.letGo();
    else this.#devices.release(code);
  }
}
