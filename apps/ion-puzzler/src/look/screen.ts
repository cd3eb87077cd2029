import type { Screen } from "@cosmic/core";
import { FIELD, WIDTH } from "../field.ts";
import { INK } from "./palette.ts";

export const TOP_HUD = 104;
export const BOTTOM_HUD = 88;
/** The station's hull, on either side of the field. */
export const HULL = 28;

export const screen: Screen = {
  width: WIDTH + 2 * HULL,
  height: TOP_HUD + FIELD.bottom + BOTTOM_HUD,
  background: INK,
  field: { x: HULL, y: TOP_HUD, width: WIDTH, height: FIELD.bottom },
};
