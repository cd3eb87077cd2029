import type { Gamepads } from "../extras/gamepads.ts";
import type { Host } from "../host.ts";
import { steer } from "../page/focus.ts";
import type { Device } from "./person.ts";

const SCROLLING_KEYS = /^(Space|Arrow)/;

/** Sends keys, gamepads and the pointer to the dialog if there is one, and else to the game. */
export class Devices {
  /** Loaded when one is first connected. */
  gamepads: Gamepads | undefined;
  /** Where the mouse or finger last was, in the window. */
  pointer: { x: number; y: number } | undefined;
  /** While set, the next key or gamepad button goes here and nowhere else. */
  capture: ((device: Device, code: string) => void) | undefined;
  /** Until this time a dialog ignores the game's own keys, which may still be being hammered. */
  deafUntil = 0;
  readonly #host: Host;
  #hasSeenPad = false;
  #hasFingers = matchMedia("(pointer:coarse)").matches;

  constructor(host: Host) {
    this.#host = host;
    const { page } = host;
    page.listen(window, "keydown", (event) => {
      if (page.hasFocus && this.#keyDown(event)) event.preventDefault();
    });
    page.listen(window, "keyup", ({ code }) => {
      // A Mac reports no releases while Command is down.
      if (code.startsWith("Meta")) this.releaseAll();
      this.release(code);
    });
    page.listen(window, "blur", () => this.releaseAll());
    page.listen(page.picture, "pointerdown", (event) => this.#click(event));
    page.listen(page.picture, "pointermove", ({ clientX: x, clientY: y }) => {
      this.pointer = { x, y };
    });
    // On lifting, so that nothing moves under the finger that is tapping.
    page.listen(page.root, "pointerup", ({ pointerType }) => {
      if (pointerType !== "touch" || this.#hasFingers) return;
      this.#hasFingers = true;
      this.offerTouch();
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
      page.listen(window, type, ({ pointerId }) => this.release(`pointer${pointerId}`));
    }
  }

  poll(): void {
    this.gamepads?.poll();
    if (this.#hasSeenPad || !connectedPads()[0]) return;
    this.#hasSeenPad = true;
    this.#host.page.attempt(async () => {
      this.gamepads = new (await import("../extras/gamepads.ts")).Gamepads(this.#host);
    });
  }

  /** Puts up the on-screen controls, if this is a touch screen. */
  offerTouch(): void {
    const host = this.#host;
    if (!this.#hasFingers) return;
    host.page.attempt(async () =>
      (await import("../extras/touch-controls.ts")).showTouchControls(host),
    );
  }

  releaseAll(): void {
    for (const { latch } of this.#host.people) latch.clear();
  }

  release(source: string): void {
    for (const { latch } of this.#host.people) latch.release(source);
  }

  /** Says whether the key was used. */
  #keyDown(event: KeyboardEvent): boolean {
    const { code, repeat } = event;
    const host = this.#host;
    const { page, people } = host;
    if (this.capture) {
      if (!repeat) this.capture("keys", code);
      return true;
    }
    const isBound = (key: string): boolean => people.some((one) => one.actionsFor("keys", key)[0]);
    const isShortcut = (held: boolean, name: string): boolean =>
      held && !isBound(`${name}Left`) && !isBound(`${name}Right`);
    if (event.metaKey || isShortcut(event.ctrlKey, "Control") || isShortcut(event.altKey, "Alt")) {
      return false;
    }
    const command = code === "Escape" || !isBound(code) ? host.commandFor(code) : undefined;
    if (command) {
      if (!repeat) page.attempt(command);
      return true;
    }
    const isConfirm = code === "Space" || code.endsWith("Enter");
    if (page.dialog) {
      if (isBound(code) && performance.now() < this.deafUntil) return true;
      if (steer(page.dialog, code)) return true;
      if (!isConfirm || page.root.querySelector("button:focus")) return isConfirm && repeat;
      if (!repeat) page.dialog.querySelector<HTMLElement>(".cosmic-main")?.click();
      return true;
    }
    // Someone who tabbed to a button or a slider means to work it.
    if (page.root.querySelector(isConfirm ? "button:focus" : "input:focus")) return false;
    for (const person of people) {
      for (const { id } of person.actionsFor("keys", code)) person.latch.press(id, code);
    }
    return (
      isBound(code) || !!host.projector.show?.press?.(code, repeat) || SCROLLING_KEYS.test(code)
    );
  }

  #click({ pointerId, button, clientX: x, clientY: y }: PointerEvent): void {
    const {
      people: [person],
      page,
    } = this.#host;
    this.pointer = { x, y };
    if (button !== 0 || page.dialog) return;
    for (const { id, binding } of person?.actions ?? []) {
      if (binding.click) person?.latch.press(id, `pointer${pointerId}`);
    }
  }
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame or an insecure page may be denied gamepads.
    return [];
  }
}
