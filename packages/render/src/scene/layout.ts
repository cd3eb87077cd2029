import type { TextStyle } from "../text/text.ts";

/** Gives the width of some words on one line, in the units of their style's `size`. */
export type TextMeasure = (words: string, style: TextStyle) => number;

/** How far one list is scrolled. It belongs to a picture, and never to a world. */
export interface Scroll {
  /** In the list's own units. */
  offset: number;
  /** The choice that had the focus when the list was last drawn. */
  focus?: string | undefined;
}

/** What only a host knows, and a layout needs. */
export interface Layout {
  /** The renderer's measure. Without one, system fonts are taken to be monospaced. */
  readonly measure?: TextMeasure | undefined;
  /** The id of the choice that has the focus. */
  readonly focus?: string | undefined;
  /** Whether the pointer gave it the focus. */
  readonly isPointing?: boolean | undefined;
  /** A list's scroll position, which lasts for as long as the list is drawn. */
  scrollOf(id: string): Scroll;
}
