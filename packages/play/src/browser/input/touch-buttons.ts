import type { Action } from "../../input/actions.ts";
import type { Controller } from "../../input/controller.ts";
import type { InputRouter } from "../../input/input-router.ts";
import { element } from "../dom.ts";
import { sourceOf } from "./pointer.ts";

/** On-screen buttons. A thumb may slide from one to the next without lifting. */
export class TouchButtons {
  readonly #router: InputRouter;
  readonly #controller: Controller;
  readonly #isPlaying: () => boolean;
  readonly #cells = new Map<Element, readonly Action[]>();
  /** What is under each finger that came down on a button. */
  readonly #fingers = new Map<number, readonly Action[]>();

  constructor(router: InputRouter, controller: Controller, isPlaying: () => boolean) {
    this.#router = router;
    this.#controller = controller;
    this.#isPlaying = isPlaying;
  }

  /** A place that holds some actions down. With no face it is unseen, like a cross's corner. */
  cell(actions: readonly Action[], face: string | undefined): HTMLElement {
    const cell = face ? element("button", face.length < 3 ? "glyph" : "", face) : element("div");
    if (face) Object.assign(cell, { ariaLabel: actions[0]?.label, tabIndex: -1, type: "button" });
    this.#cells.set(cell, actions);
    return cell;
  }

  group(kind: string, cells: readonly HTMLElement[]): HTMLElement {
    const group = element("div", kind, cells);
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      group.addEventListener(type, (event) => this.#track(group, event));
    }
    return group;
  }

  #track(group: HTMLElement, event: PointerEvent): void {
    const { type, pointerId, clientX, clientY } = event;
    const before = this.#fingers.get(pointerId);
    if (type !== "pointerdown" && !before) return;
    event.preventDefault();
    if (type === "pointerdown") group.setPointerCapture(pointerId);
    const isLifted = type === "pointerup" || type === "pointercancel";
    const tree = group.getRootNode() as Document | ShadowRoot;
    const under = isLifted || !this.#isPlaying() ? null : tree.elementFromPoint(clientX, clientY);
    const held = (under && this.#cells.get(under)) || [];
    if (isLifted) this.#fingers.delete(pointerId);
    else this.#fingers.set(pointerId, held);

    const source = sourceOf(event);
    const ids = held.map(({ id }) => id);
    this.#controller.latch.release(source, ids);
    // A thumb that trembles on a button must not take a turn with each tremble.
    const pressed = held.filter((action) => !this.#router.takesTurns || !before?.includes(action));
    this.#router.act(this.#controller, pressed, source);
    this.#showHeld();
  }

  #showHeld(): void {
    const held = new Set([...this.#fingers.values()].flat());
    for (const [cell, actions] of this.#cells) {
      const isDown = cell.matches("button") && actions.every((action) => held.has(action));
      cell.classList.toggle("cosmic-down", isDown);
    }
  }
}
