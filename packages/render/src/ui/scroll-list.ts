import { clamp } from "@cosmic/math";
import { placed } from "../effects/areas.ts";
import { clipped } from "../effects/clip.ts";
import { box, polygon } from "../figures/shapes.ts";
import { type Drawing, type Group, type HotspotOutline, place } from "../scene/drawing.ts";
import type { Layout } from "../scene/layout.ts";
import type { Hotspot } from "../scene/scene.ts";
import { cornersOf, type Rectangle, rectangleAround, type Size } from "../support/rectangle.ts";
import { blockOf, deferred, sized } from "./bounds.ts";
import { type FrameOptions, framed } from "./grid.ts";
import { shownPart } from "./hotspot.ts";

/** See {@link scrollList}. Give a `height` to scroll up and down, or only a `width` to scroll sideways. */
export interface ScrollListOptions extends FrameOptions {
  /** The width of the part that shows. Defaults to the content's. */
  readonly width?: number;
  /** The height of the part that shows. Defaults to the content's. */
  readonly height?: number;
  /** The colour of the scroll bar, which shows if the content does not fit. Defaults to grey. */
  readonly bar?: string;
}

/** The scroll bar's thickness as a share of the list's length, and its least length likewise. */
const BAR = { thickness: 1 / 50, least: 1 / 10 };
/** What is this near the part that shows is still drawn, since its glow may reach in. */
const OVERHANG = 32;

/**
 * Clips a drawing to a window, which the player scrolls by wheel, drag, keys or pad. It follows the
 * focus of keys and pads. The host keeps its position under `id`, for as long as it is drawn.
 * @example scrollList("bag", grid(slots, { columns: 4 }), { height: 120 })
 */
export function scrollList(id: string, content: Drawing, options: ScrollListOptions): Group {
  const axis = options.height === undefined ? "x" : "y";
  const side = axis === "x" ? "width" : "height";
  return deferred((layout) => {
    const block = blockOf(content, layout);
    const { width = block.width, height = block.height, bar = "#888" } = options;
    const area = { x: 0, y: 0, width, height };
    const range = Math.max(block[side] - area[side], 0);
    const fromCorner = place(block.drawing, { x: -block.x, y: -block.y });
    const choices = choicesIn(fromCorner);

    const scroll = layout.scrollOf(id);
    const followed = newlyFocused(choices, scroll.focus, layout);
    if (followed) {
      // The first and the last choice also bring any heading or footer into sight.
      const end = followed === choices.at(-1) ? block[side] : followed[axis] + followed[side];
      scroll.offset = Math.max(followed === choices[0] ? 0 : scroll.offset, end - area[side]);
      scroll.offset = Math.min(scroll.offset, followed[axis]);
    }
    scroll.focus = layout.focus;
    scroll.offset = clamp(scroll.offset, 0, range);
    const { offset } = scroll;

    const inSight = (part: Rectangle): boolean =>
      part[axis] < offset + area[side] + OVERHANG && part[axis] + part[side] > offset - OVERHANG;
    const hotspot: HotspotOutline = {
      ...polygon(cornersOf(area)),
      locate: (mark, clip) => {
        const { scale } = mark;
        return { id, ...shownPart(area, mark, clip), axis, offset, range, scale, choices };
      },
    };
    const parts = [
      clipped(place(pruned(fromCorner, inSight), { [axis]: -offset }), area),
      range > 0 && scrollBar(area, axis, offset / range, area[side] / block[side], bar),
    ];
    return framed({ ...sized(parts, area), hotspot }, area, options);
  });
}

/**
 * The choice to bring into sight. One that the pointer is on stays where it is: scrolling would put
 * the next under the pointer, and the list would run away.
 */
function newlyFocused(
  choices: readonly Hotspot[],
  before: string | undefined,
  { focus, isPointing }: Layout,
): Hotspot | undefined {
  return focus === before || isPointing ? undefined : choices.find(({ id }) => id === focus);
}

/** The hotspots of a drawing that has been laid out, in its parent's coordinates. */
function choicesIn(drawing: Drawing): Hotspot[] {
  if (!drawing) return [];
  if (!("type" in drawing)) return drawing.flatMap(choicesIn);
  if (drawing.type !== "group") return [];
  const { choice, bounds, placement } = drawing;
  const own = choice !== undefined && bounds ? [{ id: choice, ...bounds }] : [];
  return [...own, ...choicesIn(drawing.drawing)].map((each) => ({
    id: each.id,
    ...rectangleAround(placed(cornersOf(each), placement)),
  }));
}

/** A drawing without those cells of its layouts that are out of sight, so a long list paints little. */
function pruned(drawing: Drawing, inSight: (part: Rectangle) => boolean): Drawing {
  if (!drawing) return undefined;
  if (!("type" in drawing)) return drawing.map((part) => pruned(part, inSight));
  if (drawing.type !== "group") return drawing;
  if (drawing.bounds && !inSight(drawing.bounds)) return undefined;
  const { x = 0, y = 0, angle = 0, scale = 1 } = drawing.placement;
  if (angle !== 0 || scale !== 1) return drawing;
  const inner = pruned(drawing.drawing, (part) =>
    inSight({ ...part, x: part.x + x, y: part.y + y }),
  );
  return { ...drawing, drawing: inner };
}

/** `progress` is how far along it is, and `share` how much of the content shows, both from 0 to 1. */
function scrollBar(
  area: Size,
  axis: "x" | "y",
  progress: number,
  share: number,
  fill: string,
): Drawing {
  const [track, across] = axis === "x" ? [area.width, area.height] : [area.height, area.width];
  const length = track * Math.max(share, BAR.least);
  const thickness = track * BAR.thickness;
  const [along, aside] = [length / 2 + (track - length) * progress, across - thickness / 2];
  return axis === "x"
    ? place(box(length, thickness, { fill }), { x: along, y: aside })
    : place(box(thickness, length, { fill }), { x: aside, y: along });
}
