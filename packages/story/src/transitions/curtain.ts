import { box, type Drawing, hud, type View } from "@cosmic/core";
import * as v from "valibot";

/** How the picture is covered: by a fade, or by a wipe that travels one way. */
export interface Curtain {
  /** Defaults to `"fade"`. */
  readonly effect?: "fade" | "wipe left" | "wipe right" | "wipe up" | "wipe down";
  /** As in CSS. Defaults to black. */
  readonly color?: string;
}

export type CurtainEffect = NonNullable<Curtain["effect"]>;

const WAYS = {
  fade: { x: 0, y: 0 },
  "wipe left": { x: -1, y: 0 },
  "wipe right": { x: 1, y: 0 },
  "wipe up": { x: 0, y: -1 },
  "wipe down": { x: 0, y: 1 },
};

export const effectSchema: v.GenericSchema<CurtainEffect> = /* @__PURE__ */ v.picklist(
  Object.keys(WAYS) as CurtainEffect[],
);

/** Above a game's own HUD. */
const CURTAIN_LAYER = 1000;

/** `cover` is how much is hidden, from 0 to 1. A wipe that is opening goes on the way it came. */
export function drawCurtain(
  { effect = "fade", color = "#000" }: Curtain,
  cover: number,
  isOpening: boolean,
  { screen: { width, height } }: View,
): Drawing {
  if (!(cover > 0)) return undefined;
  const { x, y } = WAYS[effect];
  const aside = isOpening ? 1 - cover : cover - 1;
  return hud(box(width + 2, height + 2, { fill: color }), {
    x: width * (0.5 + x * aside),
    y: height * (0.5 + y * aside),
    alpha: effect === "fade" ? cover : 1,
    layer: CURTAIN_LAYER,
  });
}
