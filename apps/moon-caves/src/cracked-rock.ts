import type { BoxBody, Step } from "@cosmic/core";
import { TileMap } from "@cosmic/tiles";
import { COLORS } from "./art/colors.ts";
import { scatterRubble, shake } from "./effects.ts";
import { sounds } from "./sounds.ts";

/** Breaks any cracked rock just above a body (-1) or just below it (1), and says if there was some. */
export function smashRock(step: Step, { x, y, width, height }: BoxBody, side: -1 | 1): boolean {
  const tiles = step.first(TileMap);
  const beyond = { x, y: y + side * (height / 2 + 1), width, height: 1 };
  const cracked = tiles
    ?.cellsIn(step, beyond, "ground")
    .filter(({ tile }) => tile.type === "Cracked");
  if (!tiles || !cracked?.length) return false;
  for (const cell of cracked) {
    tiles.setTile(step, cell, null);
    scatterRubble(step, cell, COLORS.clay);
  }
  step.play(sounds.smash);
  shake(step, 2);
  return true;
}
