import type { Drawing, Placement, SpriteOptions, TextStyle } from "@cosmic/core";
import {
  atlas,
  bitmapFont,
  clipOf,
  frameAt,
  light,
  nineSlice,
  place,
  sprite,
  text,
} from "@cosmic/core";
import fontGrid from "../assets/font.json" with { type: "json" };
import frames from "../assets/sprites.json" with { type: "json" };

export const font = bitmapFont(new URL("../assets/font.png", import.meta.url).href, fontGrid);
export const sheet = atlas(new URL("../assets/sprites.png", import.meta.url).href, frames, {
  pixelated: true,
  standIn: "transparent",
});

export const NIGHT = "#101b2d";
export const GOLD = "#ffc857";
export const MIST = "#9db4d6";
export const CLOAKS = [GOLD, "#5ee6c3"];

export function animated(clip: string, seconds: number, style?: SpriteOptions): Drawing {
  return sprite(sheet, { frame: frameAt(clipOf(sheet, clip), seconds), ...style });
}

/** A haze of some colour, and the light that it throws. */
export function glow(width: number, tint: string): Drawing {
  const haze = sprite(sheet, { frame: "glow", width, height: width, tint, additive: true });
  return [haze, light(width, { color: tint })];
}

/** Words at twice the font's size, unless told otherwise. Any smaller, a phone could not show them. */
export function words(string: string | number, at: Placement, style?: TextStyle): Drawing {
  return place(text(string, { font, ...style }), { scale: 2, ...at });
}

export function panel(width: number, height: number, isLit: boolean): Drawing {
  return nineSlice(sheet, { frame: isLit ? "panel-lit" : "panel", width, height, borders: 5 });
}
