import type { Action } from "../../input/actions.ts";
import type { LocalSeats } from "../../input/local-seats.ts";
import type { Person } from "../../input/person.ts";
import { element } from "../dom.ts";
import { sourceOf } from "./pointer.ts";

/** On-screen buttons. A thumb may slide from one to the next without lifting. */
export class TouchButtons {
  readonly #seats: LocalSeats;
  readonly #person: Person;
  readonly #isPlaying: () => boolean;
  readonly #cells = new Map<Element, readonly Action[]>();
  /** What is under each finger that came down on a button. */
  readonly #fingers = new Map<number, readonly Action[]>();

  constructor(seats: LocalSeats, person: Person, isPlaying: () => boolean) {
    this.#seats = seats;
    this.#person = person;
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
    this.#person.latch.release(source, ids);
    // A thumb that trembles on a button must not take a turn with each tremble.
    const pressed = held.filter((action) => !this.#seats.takesTurns || !before?.includes(action));
    this.#seats.act(this.#person, pressed, source);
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
