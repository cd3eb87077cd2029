import type { World } from "@cosmic/core";
import { controlsOf } from "../../shared/actions.ts";
import type { Person } from "../input/person.ts";
import { element, fill, labeled } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { Dials } from "./dials.ts";
import { DESK_STYLES } from "./panel-styles.ts";

/** What lies under the picture while people play: their dials, the turn button and the hint. */
export class Desk {
  readonly #page: Page;
  readonly #world: World;
  readonly #people: readonly Person[];
  readonly #dials: Dials[];
  readonly #hint = labeled(element("p", "note"), "status");
  #isTurnCalled = false;

  constructor(page: Page, world: World, people: readonly Person[]) {
    this.#page = page;
    this.#world = world;
    this.#people = people;
    this.#dials = people.map((person) => new Dials(page, world, person));
    const { turn, hint } = world.game.menu ?? {};
    const row = element(
      "div",
      "row",
      this.#dials.map(({ elements }) => elements),
      this.#takesTurns &&
        page.button(turn?.label ?? "Next turn", () => this.press("Enter"), "main"),
      hint && page.button("Hint", () => this.press("KeyH")),
    );
    page.addStyles(DESK_STYLES);
    if (row.firstChild) fill(page.desk, element("div", "", hint && this.#hint, row));
  }

  /** Whether the game is waiting for the players to take their turn. */
  get isWaiting(): boolean {
    // With no dial to set first, any action is a move.
    const hasMoved = ({ latch, dials }: Person): boolean =>
      latch.hasPress && !Object.keys(dials)[0];
    return this.#takesTurns && !this.#isTurnCalled && !this.#people.some(hasMoved);
  }

  afterStep(): void {
    if (!this.#takesTurns) return;
    this.#isTurnCalled = false;
    fill(this.#hint);
    for (const { latch } of this.#people) latch.clear();
  }

  /** Says whether the key was used. */
  press(code: string, isRepeat = false): boolean {
    const world = this.#world;
    if (world.ending) return false;
    if (this.#dials[0]?.press(code)) return true;
    if (code === "KeyH" || code === "PadY") {
      this.#page.attempt(() => fill(this.#hint, world.game.menu?.hint?.(world)));
      return true;
    }
    const isCall = this.#takesTurns && /^(Space|(Numpad)?Enter|PadA)$/.test(code);
    if (isCall && !isRepeat) this.#isTurnCalled = true;
    return isCall;
  }

  get #takesTurns(): boolean {
    return this.#world.rate === "turns";
  }
}

/** The keys that work the desk, for the key help. */
export function deskKeys(world: World): [label: string, keys: string[]][] {
  const { turn, hint } = world.game.menu ?? {};
  const dial = controlsOf(world).findLast(([, { type }]) => type === "dial");
  const [name, control] = dial ?? [];
  return [
    [
      (control?.type === "dial" && control.label) || (name ?? ""),
      dial ? ["ArrowLeft", "ArrowRight", "0–9"] : [],
    ],
    [turn?.label ?? "Next turn", world.rate === "turns" ? ["Enter"] : []],
    ["Hint", hint ? ["KeyH"] : []],
  ];
}
