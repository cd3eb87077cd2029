import type { Screen } from "@cosmic/core";
import { FIELD, WIDTH } from "../field.ts";
import { INK } from "./palette.ts";

// Each is two rows of an 80×24 terminal.
export const TOP_HUD = 108;
const BOTTOM_HUD = 108;
/** Room on either side of the field for the hull and its solar wings. */
export const MARGIN = 130;

export const screen: Screen = {
  width: WIDTH + 2 * MARGIN,
  height: TOP_HUD + FIELD.bottom + BOTTOM_HUD,
  background: INK,
  field: { x: MARGIN, y: TOP_HUD, width: WIDTH, height: FIELD.bottom },
};
