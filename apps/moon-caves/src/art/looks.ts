import {
  type Drawing,
  frameAt,
  light,
  place,
  type SpriteStyle,
  sinDeg,
  sprite,
} from "@cosmic/core";
import { COLORS } from "./colors.ts";
import { halo, things } from "./sheets.ts";

/** Frames of the `things` sheet, and the colour that stands for them in a terminal. */
const LOOKS = {
  crystal: { frames: [4], perSecond: 1, standIn: COLORS.crystal },
  lava: { frames: [8, 9, 10, 11], perSecond: 6, standIn: COLORS.lava },
  crumbling: { frames: [1], perSecond: 1, standIn: COLORS.clay },
  crawler: { frames: [16, 17], perSecond: 6, standIn: COLORS.violet },
  squashed: { frames: [18], perSecond: 1, standIn: COLORS.violet },
  prickler: { frames: [19, 20], perSecond: 6, standIn: COLORS.red },
  moth: { frames: [21, 22], perSecond: 8, standIn: COLORS.gold },
  ember: { frames: [23, 24], perSecond: 10, standIn: COLORS.flame },
  stalactite: { frames: [25], perSecond: 1, standIn: COLORS.steel },
  glowcap: { frames: [26], perSecond: 1, standIn: COLORS.pearl },
  pressedGlowcap: { frames: [27], perSecond: 1, standIn: COLORS.pearl },
  beacon: { frames: [28], perSecond: 1, standIn: COLORS.slate },
  litBeacon: { frames: [29], perSecond: 1, standIn: COLORS.green },
  pearl: { frames: [30], perSecond: 1, standIn: COLORS.pearl },
  key: { frames: [31], perSecond: 1, standIn: COLORS.gold },
  tock: { frames: [32, 32, 32, 32, 32, 33], perSecond: 5, standIn: COLORS.clay },
  heart: { frames: [34], perSecond: 1, standIn: COLORS.red },
  lift: { frames: [36], perSecond: 1, standIn: COLORS.gold },
  dust: { frames: [37, 38, 39, 40], perSecond: 12, loop: false, standIn: "transparent" },
  arrow: { frames: [41], perSecond: 1, standIn: "transparent" },
};

export type Look = keyof typeof LOOKS;

/** Something's picture, some seconds into its animation. */
export function look(name: Look, seconds = 0, style: SpriteStyle = {}): Drawing {
  const animation = LOOKS[name];
  return sprite(things, {
    frame: frameAt(animation, seconds),
    standIn: animation.standIn,
    ...style,
  });
}

/** A haze in the air, and the light that it throws in a dark cave. */
export function glow(color: string, alpha = 0.5): Drawing {
  return [sprite(halo, { tint: color, alpha, additive: true }), light(40 + 60 * alpha, { color })];
}

/** Floats a drawing gently up and down. */
export function bobbing(drawing: Drawing, seconds: number): Drawing {
  return place(drawing, { y: 2 * sinDeg(200 * seconds) });
}
