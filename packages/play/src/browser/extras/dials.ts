import type { World } from "@cosmic/core";
import { controlsOf } from "../../shared/actions.ts";
import type { Person } from "../input/person.ts";
import { element } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { slider } from "./slider.ts";

/** Digits typed closer together than this make one number. */
const TYPING_MS = 900;

/** A slider for each of a person's dials. Arrows and digits work the one last touched. */
export class Dials {
  readonly elements: HTMLElement[] = [];
  #turn: ((to: (value: number) => number) => void) | undefined;
  #typedAt = -Infinity;

  constructor(page: Page, world: World, person: Person) {
    for (const [name, control] of controlsOf(world)) {
      if (control.type !== "dial") continue;
      const { min, max, offer = max } = control;
      const label =
        (person.people > 1 ? `Player ${person.index + 1} ` : "") + (control.label ?? name);
      const range = slider(label, min, offer);
      const shown = element("output");
      const turn = (to: (value: number) => number): void => {
        const value = Math.min(Math.max(to(person.dials[name] ?? min), min), max);
        person.dials[name] = range.valueAsNumber = value;
        shown.value = `${label} ${String(value).padEnd(String(offer).length)}`;
        this.#turn = turn;
      };
      turn(() => min);
      range.oninput = () => turn(() => range.valueAsNumber);
      range.onpointerup = () => page.focus();
      const nudge = (face: string, by: number): HTMLElement =>
        page.button(face, () => turn((value) => value + by));
      this.elements.push(shown, nudge("−", -1), range, nudge("+", 1));
    }
  }

  /** Says whether the key was used. */
  press(code: string): boolean {
    const turn = this.#turn;
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    const way = /^(?:Arrow|Pad)(?:(Up|Right)|Down|Left)$/.exec(code);
    if (digit) {
      const follows = performance.now() - this.#typedAt < TYPING_MS;
      turn?.((value) => (follows ? 10 * value : 0) + Number(digit));
    } else if (way) turn?.((value) => value + (way[1] ? 1 : -1));
    this.#typedAt = digit ? performance.now() : -Infinity;
    return !!turn && !!(digit || way);
  }
}
