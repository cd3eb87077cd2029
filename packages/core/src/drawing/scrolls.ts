import type { Layout, Scroll } from "@cosmic/render/internal";

/** How far each list is scrolled. A list that misses a picture is forgotten, and opens at its start. */
export class Scrolls {
  #shown = new Map<string, Scroll>();

  /** Begins a picture. */
  layoutFor({ measure, focus, isPointing }: Omit<Layout, "scrollOf">): Layout {
    const before = this.#shown;
    const shown = new Map<string, Scroll>();
    this.#shown = shown;
    const scrollOf = (id: string): Scroll => {
      const scroll = shown.get(id) ?? before.get(id) ?? { offset: 0 };
      shown.set(id, scroll);
      return scroll;
    };
    return { measure, focus, isPointing, scrollOf };
  }

  move(id: string, by: number): void {
    const scroll = this.#shown.get(id);
    if (scroll && Number.isFinite(by)) scroll.offset += by;
  }
}
