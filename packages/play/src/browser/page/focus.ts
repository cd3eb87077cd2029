/** Decides when keys are meant for the game, which shares the page and must not take them unasked. */
export class Focus {
  readonly #root: HTMLElement;
  /** Whether keys that nothing else wants are the game's. Until a click, that goes by first sight. */
  #isChosen: boolean | undefined;

  constructor(root: HTMLElement, signal: AbortSignal) {
    this.#root = root;
    const choose = (event: Event): void => {
      this.#isChosen = event.composedPath().includes(root);
    };
    addEventListener("pointerdown", choose, { signal, capture: true });
    addEventListener("focusin", choose, { signal });
  }

  /** Whether keys and gamepads are meant for this game. */
  get isOurs(): boolean {
    const shown = this.#shownShare();
    // A frame that took the focus unasked would take it from whatever is being typed in outside.
    if (window !== top && !document.hasFocus()) return false;
    if (this.element) return shown > 0;
    if (this.#root.isConnected) this.#isChosen ??= shown >= 0.5;
    return !!this.#isChosen && shown > 0 && document.activeElement === document.body;
  }

  /** The element of ours that has the focus, if one has. */
  get element(): Element | undefined {
    const active = (this.#root.getRootNode() as Document | ShadowRoot).activeElement;
    return active && this.#root.contains(active) ? active : undefined;
  }

  /** Gives the focus to one of our elements; by default, to the game as a whole. */
  take(target: HTMLElement = this.#root): void {
    target.focus({ preventScroll: true });
  }

  /** How much of the game is in the window, of as much as could be. */
  #shownShare(): number {
    const { left, top, right, bottom } = this.#root.getBoundingClientRect();
    const share = (from: number, to: number, room: number): number =>
      Math.max(Math.min(to, room) - Math.max(from, 0), 0) / Math.min(to - from, room) || 0;
    return share(left, right, innerWidth) * share(top, bottom, innerHeight);
  }
}
