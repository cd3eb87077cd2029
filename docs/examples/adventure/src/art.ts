import type { Drawing, Size, SpriteOptions, TextStyle, View } from "@cosmic/core";
import { atlas, bitmapFont, box, circle, markup, place, richText, sprite } from "@cosmic/core";
import fontGrid from "./assets/font.json" with { type: "json" };
import frames from "./assets/sprites.json" with { type: "json" };
import { ITEMS } from "./items.ts";

export const font = bitmapFont(new URL("assets/font.png", import.meta.url).href, fontGrid);
export const sheet = atlas(new URL("assets/sprites.png", import.meta.url).href, frames, {
  pixelated: true,
});

export const INK = "#1b1528";
export const CREAM = "#fff6e0";
export const GOLD = "#ffd75e";
export const GREY = "#b9b4c4";
export const FLAME = "#ffb060";

/** What words may hold: `<gold>…</gold>`, and any item as an icon, such as `<coin>`. */
export const tags = {
  gold: { fill: GOLD },
  ...Object.fromEntries(
    [...Object.keys(ITEMS), "heart", "cheese"].map((name) => [name, icon(name)]),
  ),
};

export function hasPicture(name: string): boolean {
  return Object.hasOwn(frames.frames, name);
}

export function icon(frame: string, options?: SpriteOptions): ReturnType<typeof sprite> {
  const standIn = frames.frames[frame as keyof typeof frames.frames]?.color;
  return sprite(sheet, { frame, standIn, ...options });
}

/** A picture that stands on its body's place, in front of whatever stands further up. */
export function standing(frame: string, options?: SpriteOptions, lift = 0): Drawing {
  const picture = icon(frame, { anchor: { x: 0.5, y: 1 }, ...options });
  return place(picture, { y: 5 - lift, sortY: lift });
}

/** Shows faintly through any tree that it is behind. */
export function neverHidden(figure: Drawing): Drawing {
  return [figure, place(figure, { alpha: 0.4, layer: 1 })];
}

export function shadow(width: number): Drawing {
  const blot = circle(2, { fill: INK, alpha: 0.25 });
  return [-1, 0, 1].map((side) =>
    place(blot, { x: (side * width) / 3.2, y: 4, scale: side ? 1 : 1.4 }),
  );
}

/** One of a picture's two frames, which swap so many times a second. */
export function pacing(name: string, { time }: View, rate: number): string {
  return Math.floor(time * rate) % 2 ? `${name} 1` : name;
}

export function words(text: string, style?: TextStyle): Drawing {
  return richText(markup(text, tags), { font, fill: CREAM, ...style });
}

export function panel({ width, height }: Size): Drawing {
  return [
    box(width + 4, height + 2, { fill: INK }),
    box(width + 2, height + 4, { fill: INK }),
    box(width + 2, height, { fill: "#c08550" }),
    box(width, height + 2, { fill: "#c08550" }),
    box(width, height, { fill: "#2a2240" }),
  ];
}

/** A mark on the minimap, where everything is much smaller. */
export function dot(view: View, fill: string, size = 2): Drawing {
  return box(size / view.zoom, size / view.zoom, { fill, layer: 200 });
}
