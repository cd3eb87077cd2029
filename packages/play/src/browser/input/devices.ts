import type { Host } from "../host.ts";
import { type Direction, moveFocus } from "../page/focus.ts";
import { Gamepads, type PadChange } from "./gamepads.ts";
import type { Device } from "./person.ts";

const SCROLLING_KEYS = /^(Space|Arrow)/;
const DIRECTION = /^(?:Arrow)?(Left|Right|Up|Down)$/;

/** Sends keys, gamepads and the pointer to the dialog if there is one, and else to the game. */
export class Devices {
  readonly gamepads = new Gamepads();
  /** Where the mouse or finger last was, in the window. */
  pointer: { x: number; y: number } | undefined;
  /** While set, the next key or gamepad button goes here and nowhere else. */
  capture: ((device: Device, code: string) => void) | undefined;
  /** Until this time a dialog ignores the game's own keys, which may still be being hammered. */
  deafUntil = 0;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    const { page } = host;
    page.listen(window, "keydown", (event) => {
      if (page.hasFocus && this.#keyDown(event)) event.preventDefault();
    });
    page.listen(window, "keyup", ({ code }) => {
      // A Mac reports no releases while Command is down.
      if (code.startsWith("Meta")) this.releaseAll();
      this.#release(code);
    });
    page.listen(window, "blur", () => this.releaseAll());
    page.listen(page.picture, "pointerdown", (event) => this.#click(event));
    page.listen(window, "pointermove", ({ target, buttons, clientX: x, clientY: y }) => {
      const isOver = page.picture.contains(target as Node);
      if (isOver || (buttons && target === page.picture)) this.pointer = { x, y };
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
      page.listen(window, type, ({ pointerId }) => this.#release(`pointer${pointerId}`));
    }
  }

  poll(): void {
    this.gamepads.poll((change) => this.#padChanged(change));
  }

  releaseAll(): void {
    for (const { latch } of this.#host.people) latch.clear();
  }

  #release(source: string): void {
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
      if (this.#steer(code)) return true;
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

  #padChanged(change: PadChange): void {
    const { button, isDown, isStick } = change;
    const host = this.#host;
    const { page } = host;
    if (!isDown || !page.dialog) for (const person of host.people) person.usePad(change);
    if (!isDown || !page.hasFocus) return;
    host.speaker.wake();
    if (this.capture) {
      if (!isStick) this.capture("pad", button);
    } else if (button === "Start" && host.play && !host.play.world.ending) {
      host.togglePause();
    } else if (!page.dialog) {
      host.projector.show?.press?.(`Pad${button}`, false);
    } else if (performance.now() >= this.deafUntil && !this.#steer(button)) {
      if (button === "B") page.back?.();
      if (button !== "A" && button !== "Start") return;
      const focused = page.dialog.querySelector<HTMLElement>(":focus");
      (focused ?? page.dialog.querySelector<HTMLElement>(".cosmic-main"))?.click();
    }
  }

  #steer(code: string): boolean {
    const direction = DIRECTION.exec(code)?.[1];
    const { dialog } = this.#host.page;
    if (direction && dialog) moveFocus(dialog, direction as Direction);
    return !!direction;
  }

  #click({ pointerId, button, clientX: x, clientY: y }: PointerEvent): void {
    this.pointer = { x, y };
    const [person] = this.#host.people;
    if (button !== 0 || this.#host.page.dialog) return;
    for (const { id, binding } of person?.actions ?? []) {
      if (binding.click) person?.latch.press(id, `pointer${pointerId}`);
    }
  }
}
