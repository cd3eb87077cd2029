import type { Point, Scene } from "@cosmic/core";
import type { ScrollArea } from "@cosmic/render";
import { topmostAt } from "@cosmic/render/internal";
import { STEPS, type Way } from "./actions.ts";
import type { InputRouter } from "./input-router.ts";
import type { Press } from "./press.ts";
import { wayOfPress } from "./way-of-press.ts";

/** A press that moves further than this, as a share of the picture's width, is a drag. */
const DRAG_REACH = 0.015;
/** How near to a list's edge a press takes hold of its scroll bar, as a share of its length. */
const BAR_REACH = 0.06;
/** How far a key scrolls, as a share of the list's length. */
const KEY_SHARES = { line: 0.25, page: 0.9 };
const PAGES: Readonly<Record<string, number>> = { PageUp: -1, PageDown: 1, LB: -1, RB: 1 };

/** What a scroller needs of the devices. */
export interface ScrollerContext {
  readonly scene: Scene | undefined;
  readonly pointer: Point | undefined;
  readonly router: InputRouter | undefined;
  /** Scrolls a list, in its own units. */
  scroll(id: string, by: number): void;
}

interface Grip {
  readonly source: string;
  readonly list: ScrollArea;
  /** How far the list scrolls for each unit that the pointer moves. */
  readonly gearing: number;
  at: Point;
  isDrag: boolean;
}

/** Scrolls the picture's lists by wheel, drag, keys and gamepad. */
export class ListScroller {
  readonly #context: ScrollerContext;
  #grip: Grip | undefined;

  constructor(context: ScrollerContext) {
    this.#context = context;
  }

  /** Scrolls by some of the scene's units, and says whether there is a list to scroll. */
  wheel({ x, y }: Point): boolean {
    const list =
      this.#pointedAt ?? (this.#context.router?.isModal ? this.#lists.at(-1) : undefined);
    // Most mice have only the one wheel, so it works a sideways list too.
    if (list) this.#context.scroll(list.id, (list.axis === "x" ? x + y : y) / list.scale);
    return !!list;
  }

  /** Takes a press on a list, which is not yet known to be a click, and says whether it did. */
  grab(source: string): boolean {
    const [list, at] = [this.#pointedAt, this.#context.pointer];
    if (!list || !at) return false;
    const length = lengthOf(list);
    const fromEdge = list.axis === "y" ? list.x + list.width - at.x : list.y + list.height - at.y;
    const isOnBar = fromEdge < BAR_REACH * length;
    const gearing = isOnBar ? list.range / length + 1 / list.scale : -1 / list.scale;
    this.#grip = { source, list, gearing, at, isDrag: false };
    return true;
  }

  /** Follows the pointer, and says whether it is dragging a list. */
  drag(to: Point): boolean {
    const grip = this.#grip;
    if (!grip) return false;
    const { list, gearing, at } = grip;
    const moved = to[list.axis] - at[list.axis];
    grip.isDrag ||= Math.abs(moved) > DRAG_REACH * (this.#context.scene?.width ?? 0);
    if (!grip.isDrag) return false;
    grip.at = to;
    this.#context.scroll(list.id, gearing * moved);
    return true;
  }

  /** Ends a press, and says whether it was a click on a list. */
  drop(source: string): boolean {
    const grip = this.#grip;
    if (grip?.source !== source) return false;
    this.cancel();
    return !grip.isDrag;
  }

  cancel(): void {
    this.#grip = undefined;
  }

  /** Says whether a key or a button scrolled. One that the game uses scrolls only under a modal. */
  press(press: Press): boolean {
    const { router } = this.#context;
    const people = press.controller ? [press.controller] : (router?.controllers ?? []);
    const owner = people.find((each) => each.actionsFor(press.device, press.code)[0]);
    const controller = owner ?? people[0];
    if (!controller || (owner && !router?.isModal)) return false;
    const pages = PAGES[press.code];
    if (pages && !owner) return this.#turnPage(pages);
    const way = wayOfPress(press, controller);
    return !!way && this.nudge(way);
  }

  /** Scrolls a list that is only read. One with choices follows the focus instead. */
  nudge(way: Way): boolean {
    const list = this.#lists.findLast(({ choices }) => choices.length === 0);
    const sign = list ? STEPS[way][list.axis] : 0;
    if (!list || sign === 0 || list.offset === (sign > 0 ? list.range : 0)) return false;
    this.#context.scroll(list.id, (sign * KEY_SHARES.line * lengthOf(list)) / list.scale);
    return true;
  }

  /** The focus goes along, so that Enter does not pick what is out of sight. */
  #turnPage(sign: number): boolean {
    const picker = this.#context.router?.picker;
    const focus = picker?.focus;
    const hasFocus = ({ id }: { id: string }): boolean => id === focus;
    const list =
      this.#lists.findLast(({ choices }) => choices.some(hasFocus)) ?? this.#lists.at(-1);
    if (!list) return false;
    const by = (sign * KEY_SHARES.page * lengthOf(list)) / list.scale;
    this.#context.scroll(list.id, by);
    const from = list.choices.find(hasFocus);
    if (!from) return true;
    const aim = { x: from.x, y: from.y, [list.axis]: from[list.axis] + by };
    const offBy = ({ x, y }: Point): number => Math.abs(x - aim.x) + Math.abs(y - aim.y);
    picker?.focusOn(list.choices.reduce((best, it) => (offBy(it) < offBy(best) ? it : best)).id);
    return true;
  }

  /** Those that have more than shows. */
  get #lists(): ScrollArea[] {
    return this.#context.scene?.lists?.filter(({ range }) => range > 0) ?? [];
  }

  get #pointedAt(): ScrollArea | undefined {
    const { pointer } = this.#context;
    return pointer && topmostAt(this.#lists, pointer);
  }
}

/** In the scene's units. */
function lengthOf({ axis, width, height }: ScrollArea): number {
  return axis === "x" ? width : height;
}
