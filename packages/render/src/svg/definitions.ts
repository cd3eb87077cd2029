import { hashOf } from "../support/hash.ts";
import { familyOf, type WebFont } from "../text/font.ts";
import { BASELINE } from "../text/metrics.ts";
import { type Attributes, element, escapeXml } from "./xml.ts";

/** Collects what a picture defines once and refers to often: a `data:` URL is a whole file. */
export class Definitions {
  readonly #embed: (url: string) => string;
  readonly #hrefs = new Map<string, string>();
  readonly #elements = new Map<string, string>();
  readonly #ids = new Map<unknown, string>();

  constructor(embed: (url: string) => string) {
    this.#embed = embed;
  }

  /** The element that holds every definition so far, if there are any. */
  get markup(): string {
    const elements = [...this.#elements.values()].join("\n");
    return elements && element("defs", {}, elements);
  }

  /** What the picture is to say in place of a file's URL. */
  href(url: string): string {
    const href = this.#hrefs.get(url) ?? this.#embed(url);
    this.#hrefs.set(url, href);
    return href;
  }

  /** Defines an element, and returns `#id`. The id comes from the content, so pictures can share a page. */
  define(name: string, attributes: Attributes, content?: string): string {
    const markup = element(name, attributes, content);
    let id = `${name}-${hashOf(markup)}`;
    const withId = (): string => element(name, { id, ...attributes }, content);
    while ((this.#elements.get(id) ?? withId()) !== withId()) id += "x";
    this.#elements.set(id, withId());
    return `#${id}`;
  }

  /** Calls `define` only the first time that it is given a key. */
  once(key: unknown, define: () => string): string {
    const id = this.#ids.get(key) ?? define();
    this.#ids.set(key, id);
    return id;
  }

  /** Defines a web font, and returns its family. */
  font(file: WebFont): string {
    const family = familyOf(file);
    this.once(family, () => {
      const url = this.href(file.url).replace(/["\\\n\r\f]/g, encodeURIComponent);
      // These put the baseline of a CSS line box where the other renderers put it.
      const metrics = `ascent-override:${50 + 100 * BASELINE}%;descent-override:${50 - 100 * BASELINE}%`;
      const rule = `@font-face{font-family:${family};src:url("${url}");${metrics}}`;
      return this.define("style", {}, escapeXml(rule));
    });
    return family;
  }
}
