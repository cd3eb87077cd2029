import type { DialSetting } from "../../input/dials.ts";
import type { InputRouter } from "../../input/input-router.ts";
import { hasTurnButton } from "../../input/turn-keys.ts";
import type { InputWords } from "../../input/words.ts";
import { element, labeled } from "../dom.ts";
import { onTap } from "./tap.ts";
import css from "./turn-panel.css?inline";

/** What the turn panel needs of the page. */
export interface TurnPanelOptions {
  readonly root: HTMLElement;
  readonly footer: HTMLElement;
  readonly words: InputWords;
  isPlaying(): boolean;
  addStyles(css: string): void;
  onError(error: unknown): void;
}

/** What lies under the picture while people play: their dials, the turn button and the hint. */
export class TurnPanel {
  readonly #router: InputRouter;
  readonly #options: TurnPanelOptions;
  readonly #element: HTMLElement;
  readonly #hint = labeled(element("p", "hint"), "status");
  /** Each brings one dial's elements up to date. */
  readonly #updates: (() => void)[] = [];

  constructor(router: InputRouter, options: TurnPanelOptions) {
    const { turn, hint } = router.world.game.menu ?? {};
    const { words } = options;
    this.#router = router;
    this.#options = options;
    const row = element(
      "div",
      "row",
      router.dials.settings.map((setting) => this.#dial(setting)),
      hasTurnButton(router.world) &&
        this.#button(turn?.label ?? words.nextTurn, () => router.callTurn(), "main"),
      hint && this.#button(words.hint, () => router.hint.ask(router.world)),
    );
    this.#element = element("div", "controls", hint && this.#hint, row);
    this.update();
    options.addStyles(css);
    options.footer.append(this.#element);
  }

  /** Shows what keys, gamepads and steps have changed. */
  update(): void {
    setText(this.#hint, this.#router.hint.textFor(this.#router.world));
    for (const update of this.#updates) update();
  }

  remove(): void {
    this.#element.remove();
  }

  #dial(setting: DialSetting): HTMLElement {
    const { dials, controllers } = this.#router;
    const { player, min, max } = setting;
    const { words } = this.#options;
    const label = controllers[1] ? words.playersDial(player + 1, setting.label) : setting.label;
    const slider = Object.assign(element("input"), { ariaLabel: label, type: "range", min, max });
    const reading = element("output");
    const set = (value: number): void => {
      setting.value = value;
      dials.chosen = setting;
    };
    slider.oninput = () => {
      set(slider.valueAsNumber);
      this.update();
    };
    slider.onpointerup = () => this.#refocus();
    this.#updates.push(() => {
      if (slider.valueAsNumber !== setting.value) slider.valueAsNumber = setting.value;
      setText(reading, `${label} ${String(setting.value).padEnd(String(max).length)}`);
    });
    const nudge = (face: string, by: number): HTMLElement =>
      this.#button(face, () => set(setting.value + by));
    return element("div", "dial", reading, nudge("−", -1), slider, nudge("+", 1));
  }

  #button(label: string, action: () => void, kind = ""): HTMLElement {
    const button = Object.assign(element("button", kind, label), { type: "button" });
    onTap(button, ({ detail }) => {
      if (detail > 0) this.#refocus();
      try {
        if (this.#options.isPlaying()) action();
        this.update();
      } catch (error) {
        this.#options.onError(error);
      }
    });
    return button;
  }

  /** Left with the focus, a clicked control would take the keys that are meant for the game. */
  #refocus(): void {
    this.#options.root.focus({ preventScroll: true });
  }
}

/** A screen reader speaks a status each time that it is written, even unchanged. */
function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
