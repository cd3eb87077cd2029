/// <reference path="../css.d.ts" />

/** The host's style sheets. Being constructed, they need no exception in a content security policy. */
export class Styles {
  readonly #root: HTMLElement;
  readonly #sheets = new Map<string, CSSStyleSheet>();
  #tree: Document | ShadowRoot | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  /** Adds rules, once. */
  add(css: string): void {
    if (this.#sheets.has(css)) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    this.#sheets.set(css, sheet);
    this.#tree?.adoptedStyleSheets.push(sheet);
  }

  /** Moves the sheets to the document or shadow root that the game is in now, if it is in one. */
  follow(): void {
    const root = this.#root;
    const tree = root.isConnected ? (root.getRootNode() as Document | ShadowRoot) : undefined;
    const before = this.#tree;
    if (tree === before) return;
    const ours = [...this.#sheets.values()];
    if (before) {
      before.adoptedStyleSheets = before.adoptedStyleSheets.filter((each) => !ours.includes(each));
    }
    tree?.adoptedStyleSheets.push(...ours);
    this.#tree = tree;
  }
}
