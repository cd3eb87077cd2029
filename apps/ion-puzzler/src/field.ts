import { clamp, type Walls } from "@cosmic/core";

/** A particle's diameter. The rules measure everything in these. */
export const UNIT = 80;
export const COLUMNS = 5;
export const ROWS = 5;
export const WIDTH: number = COLUMNS * UNIT;

/** Half a unit, so that a piece whose centre is in storage is clear of the fighter. */
export const BARRIER: number = UNIT / 2;

/** A band of the field, from wall to wall. */
export type Area = Required<Walls>;

function band(top: number, units: number): Area {
  return { left: 0, right: WIDTH, top, bottom: top + units * UNIT };
}

export const FLOW: Area = band(0, 4);
export const PLAY: Area = band(FLOW.bottom + BARRIER, 3);
export const STORAGE: Area = band(PLAY.bottom + BARRIER, ROWS);
export const FIELD: Area = { ...FLOW, bottom: STORAGE.bottom };

export function nearestColumn(x: number): number {
  return clamp(Math.floor(x / UNIT), 0, COLUMNS - 1);
}

export function columnX(column: number): number {
  return (column + 0.5) * UNIT;
}

/** Rows count up from the floor. */
export function rowY(row: number): number {
  return STORAGE.bottom - (row + 0.5) * UNIT;
}
