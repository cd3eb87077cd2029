import type { Game } from "@cosmic/core";
import type { InputDevices } from "../../input/input-devices.ts";
import type { InputRouter } from "../../input/input-router.ts";
import type { PadListener, Pads } from "../../input/pads.ts";
import type { InputWords } from "../../input/words.ts";
import type { ChoicePanel } from "./choice-panel.ts";
import { connectedPads } from "./connected-pads.ts";
import { Keyboard } from "./keyboard.ts";
import { watchPointer } from "./pointer.ts";
import type { TurnPanel } from "./turn-panel.ts";

/** What the devices need of the page round them. */
export interface BrowserInputOptions extends PadListener {
  /** Holds the whole game, and has the focus during play. */
  readonly root: HTMLElement;
  readonly picture: HTMLElement;
  /** An empty box for dials, the turn button and the hint. */
  readonly footer: HTMLElement;
  /** An empty box for the on-screen controls. */
  readonly touch: HTMLElement;
  /** Ends all listening. */
  readonly signal: AbortSignal;
  readonly words: InputWords;
  /** Whether keys and gamepads are meant for this game, and not for something else on the page. */
  hasFocus(): boolean;
  addStyles(css: string): void;
  onError(error: unknown): void;
}

/**
 * Connects a browser's devices to the people who play. The code for choices, lists, the turn panel,
 * gamepads and touch controls is fetched only for the games and machines that need it.
 */
export class BrowserInput {
  readonly #devices: InputDevices;
  readonly #options: BrowserInputOptions;
  readonly #keyboard: Keyboard;
  #hasTouch = matchMedia("(pointer:coarse)").matches;
  #hasSeenPad = false;
  #hasSeenList = false;
  #pads: Pads | undefined;
  #ChoicePanel: typeof ChoicePanel | undefined;
  #choicePanel: ChoicePanel | undefined;
  #TurnPanel: typeof TurnPanel | undefined;
  #turnPanel: TurnPanel | undefined;
  #touch: HTMLElement | undefined;
  /** The game that the turn panel and the touch controls were made for. */
  #router: InputRouter | undefined;

  constructor(devices: InputDevices, options: BrowserInputOptions) {
    const { root, signal } = options;
    this.#devices = devices;
    this.#options = options;
    this.#keyboard = new Keyboard(devices, root, signal);
    watchPointer(devices, options);
    // On lifting, so that nothing moves under the finger that is tapping.
    root.addEventListener("pointerup", (event) => this.#noteFinger(event), { signal });
  }

  get hasTouch(): boolean {
    return this.#hasTouch;
  }

  get padCount(): number {
    return connectedPads().size;
  }

  /** Fetches what a game's controls need. Wait for it before seating anyone. */
  async load({ controls, rate, menu }: Game): Promise<void> {
    const has = (wanted: string): boolean =>
      Object.values(controls).some(({ type }) => type === wanted);
    const [choices, panel] = await Promise.all([
      has("choice") ? import("./choice-panel.ts") : undefined,
      has("dial") || menu?.hint || typeof rate !== "number" ? import("./turn-panel.ts") : undefined,
    ]);
    this.#devices.Picker = choices?.ChoicePicker;
    this.#ChoicePanel = choices?.ChoicePanel;
    this.#TurnPanel = panel?.TurnPanel;
  }

  /** Gives a key to the game, and says whether the page must not have it too. */
  keyDown(event: KeyboardEvent): boolean {
    return this.#keyboard.press(event);
  }

  isShortcut(event: KeyboardEvent): boolean {
    return this.#keyboard.isShortcut(event);
  }

  /** Call it once a frame, before any step. */
  poll(): void {
    const { router, scene } = this.#devices;
    if (router !== this.#router) this.#furnish(router);
    this.#turnPanel?.update();
    this.#choicePanel?.update();
    // Thumbs may lie over the picture, and must not cover the cards of a game that waits for a pick.
    const chooser = router?.isModal ? router.picker?.controller : undefined;
    const offer = (chooser && router?.picker?.offerTo(chooser)) ?? [];
    const isPicking = offer.some(({ role }) => role === "next" || scene?.hotspots?.length);
    this.#touch?.classList.toggle("cosmic-aside", isPicking);
    const pads = connectedPads();
    this.#pads?.update(pads);
    if (pads.size > 0 && !this.#hasSeenPad) this.#loadPads();
    if (scene?.lists && !this.#hasSeenList) this.#loadScroller();
  }

  #loadScroller(): void {
    this.#hasSeenList = true;
    this.#whenLoaded(import("../../input/list-scroller.ts"), ({ ListScroller }) => {
      this.#devices.scroller = new ListScroller(this.#devices);
    });
  }

  #loadPads(): void {
    const options = this.#options;
    this.#hasSeenPad = true;
    this.#whenLoaded(import("../../input/pads.ts"), ({ Pads }) => {
      this.#pads = new Pads(this.#devices, {
        isPlaying: () => options.hasFocus() && options.isPlaying(),
        onPad: (button) => !options.hasFocus() || options.onPad(button),
      });
    });
  }

  #furnish(router: InputRouter | undefined): void {
    this.#turnPanel?.remove();
    this.#touch?.remove();
    this.#choicePanel?.remove();
    this.#turnPanel = this.#touch = this.#choicePanel = undefined;
    this.#router = router;
    if (!router) return;
    if (this.#hasTouch) this.#offerTouch(router);
    if (router.picker && this.#ChoicePanel) {
      this.#choicePanel = new this.#ChoicePanel(router.picker, this.#options);
    }
    const needsPanel = router.takesTurns || router.dials.chosen || router.world.game.menu?.hint;
    if (needsPanel && this.#TurnPanel) this.#turnPanel = new this.#TurnPanel(router, this.#options);
  }

  #noteFinger({ pointerType }: PointerEvent): void {
    if (pointerType !== "touch" || this.#hasTouch) return;
    this.#hasTouch = true;
    if (this.#router) this.#offerTouch(this.#router);
  }

  #offerTouch(router: InputRouter): void {
    this.#whenLoaded(import("./touch-controls.ts"), ({ showTouchControls }) => {
      if (router === this.#router) this.#touch = showTouchControls(router, this.#options);
    });
  }

  #whenLoaded<Module>(loading: Promise<Module>, use: (module: Module) => void): void {
    const options = this.#options;
    loading
      .then((module) => options.signal.aborted || use(module))
      .catch((error) => options.onError(error));
  }
}
