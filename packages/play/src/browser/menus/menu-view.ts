import type { Device } from "../../input/bindings.ts";
import type { ShownMenu } from "../../menus/menus.ts";
import type { BindingItem } from "../../menus/model.ts";
import type { Session } from "../../session/session.ts";
import { element, setText } from "../dom.ts";
import { type MountOptions, screenFor } from "../options.ts";
import type { Page } from "../page/page.ts";
import type { Words } from "../words.ts";
import css from "./dialog.css?inline";
import { dialogFor } from "./dialog.ts";
import { keyHelp } from "./key-help.ts";
import { steer } from "./steer.ts";
import { dropStrayTaps } from "./stray-taps.ts";

/** Shows one menu at a time over the game, as the built-in dialog or as the author's own screen. */
export class MenuView {
  #menu: ShownMenu | undefined;
  #element: HTMLElement | undefined;
  #shown: string | undefined;
  /** The binding that the next key or gamepad button goes to. */
  #listening: { item: BindingItem; stop(): void } | undefined;

  constructor(
    readonly page: Page,
    readonly session: Session,
    readonly options: MountOptions,
    readonly words: Words,
  ) {
    page.styles.add(css);
    dropStrayTaps(page, () => (this.isOpen ? `${this.#menu?.id} ${this.#menu?.place}` : ""));
    // Whatever else is pressed, a binding stops waiting.
    page.root.addEventListener("click", () => this.#listening?.stop(), { capture: true });
  }

  /** Whether keys and gamepads are for a menu. A countdown lets them through to the game. */
  get isOpen(): boolean {
    return !!this.#menu && this.#menu.id !== "countdown";
  }

  show(menu: ShownMenu | undefined): void {
    if (menu === this.#menu) return;
    const signature = signatureOf(menu);
    if (signature === this.#shown) {
      this.#menu = menu;
      return;
    }
    const made = menu && this.#make(menu);
    const { focus, layout, root } = this.page;
    const before = this.#element;
    const isSamePlace = menu?.place === this.#menu?.place && menu?.id === this.#menu?.id;
    const focusedName = isSamePlace && focus.element?.getAttribute("name");
    const isInDialog = !focus.element || focus.element === root || before?.contains(focus.element);
    // The inspector keeps the focus, and so does whatever else on the page has it.
    const takesFocus =
      focus.isOurs && (isInDialog || this.page.bar.contains(focus.element ?? null));
    const scrolled = isSamePlace ? before?.scrollTop : 0;
    before?.remove();
    [this.#menu, this.#element, this.#shown, this.#listening] = [menu, made, signature, undefined];
    if (made) (made.matches(".cosmic-screen") ? root : layout).append(made);
    if (made) made.scrollTop = scrolled ?? 0;
    if (takesFocus) focus.take(made && focusTarget(made, focusedName));
    if (takesFocus && isSamePlace) this.#revealProblem();
  }

  /** Gives a key or a gamepad button to a binding that is waiting for one, and says if there was. */
  capture(device: Device, code: string): boolean {
    const listening = this.#listening;
    if (!listening) return false;
    listening.stop();
    const cancels = code === "Escape" || device !== listening.item.device;
    if (!cancels) listening.item.bind(code);
    return true;
  }

  steer(code: string): boolean {
    return !!this.#element && steer(this.#element, code);
  }

  /** Presses the focused button, or else does the menu's main thing. */
  confirm(): void {
    const focused = this.#element?.querySelector<HTMLElement>(":is(button, a):focus");
    if (focused) focused.click();
    else this.#runMain();
  }

  #runMain(): void {
    const actions = this.#menu?.items.filter((item) => item.type === "action");
    actions?.find(({ rank }) => rank === "main")?.run();
  }

  #make(menu: ShownMenu): HTMLElement | undefined {
    const { session, words } = this;
    const screen = screenFor(this.options, menu.id);
    if (screen === false) return this.#cue(menu);
    try {
      if (screen) return element("div", "screen", screen(menu));
    } catch (error) {
      // The built-in screen stands in, so that the player still has a way on.
      reportError(error);
    }
    const footer = [
      menu.keyHelp && keyHelp(menu.keyHelp, session.devices.bindings, words),
      menu.id === "files" && element("p", "note", words.dropAdvice),
    ];
    const listenFor = (item: BindingItem, button: HTMLElement): void => this.#listen(item, button);
    return dialogFor(menu, session.match?.recorder.world, footer, { words, listenFor });
  }

  /** With no pause menu or ending, a line says how to go on, and a tap anywhere does. */
  #cue({ id, isLocked }: ShownMenu): HTMLElement | undefined {
    if (id !== "pause" && id !== "ending") return undefined;
    const text = id === "pause" ? this.words.resumeCue : this.words.restartCue;
    const cue = element("div", "dialog cosmic-cue", element("p", "notice", !isLocked && text));
    cue.onclick = () => this.#runMain();
    return cue;
  }

  #listen(item: BindingItem, button: HTMLElement): void {
    this.#listening?.stop();
    const face = button.textContent ?? "";
    setText(button, item.device === "keys" ? this.words.pressKey : this.words.pressButton);
    const stop = (): void => {
      this.#listening = undefined;
      setText(button, face);
    };
    this.#listening = { item, stop };
  }

  #revealProblem(): void {
    this.#element?.querySelector(".cosmic-problem")?.scrollIntoView({ block: "nearest" });
  }
}

/** What a menu looks like. A slider's value is left out, since remaking it would end the drag. */
function signatureOf(menu: ShownMenu | undefined): string | undefined {
  const shown = menu && { ...menu, keyHelp: menu.keyHelp?.people };
  return JSON.stringify(shown, (key, value) => (key === "value" ? undefined : value));
}

function focusTarget(
  dialog: HTMLElement,
  name: string | false | null | undefined,
): HTMLElement | undefined {
  const controls = [...dialog.querySelectorAll<HTMLButtonElement>("button, input")];
  const named = controls.find((control) => name && control.name === name);
  return (
    named ?? controls.find((control) => control.matches(".cosmic-main,[autofocus]")) ?? controls[0]
  );
}
