import { atan2Deg, sinDeg } from "@cosmic/core";
import { config } from "../course/config.ts";
import { BULLET_RADIUS, LARGE_RADIUS, SHIP_SPEED, SMALL_RADIUS } from "./rules.ts";

/** The side of a cell of the chart, in pixels. */
export const CELL = 8;
/** The chart reaches this many cells ahead, behind and to one side; the other side is its mirror. */
export const REACH = 100;

/** A little short of a bullet's full range. */
const SURE_RANGE = 140;
const TURNING_RADIUS_IN_FRAMES = 180 / Math.PI / config.turn;

let chart: Uint8Array | undefined;

/**
 * Thirds of a frame until the spaceship could shoot a still asteroid, by where that lies from the
 * cockpit: at `row * 2 * REACH + REACH + ahead`, with `REACH` rows for small ones, then for large.
 */
export function approachChart(): Uint8Array {
  chart ??= Uint8Array.from({ length: 4 * REACH * REACH }, (_, at) => {
    const row = Math.floor(at / (2 * REACH));
    const ahead = ((at % (2 * REACH)) - REACH + 0.5) * CELL;
    const aside = ((row % REACH) + 0.5) * CELL;
    const frames = framesToShoot(
      ahead,
      aside,
      BULLET_RADIUS + (row < REACH ? SMALL_RADIUS : LARGE_RADIUS),
    );
    return Math.min(255, Math.round(3 * frames));
  });
  return chart;
}

function framesToShoot(ahead: number, aside: number, radius: number): number {
  const distance = Math.sqrt(ahead * ahead + aside * aside);
  const bearing = Math.max(0, atan2Deg(aside, ahead) - atan2Deg(radius, distance));
  const turning = bearing / config.turn;
  const flying = Math.max(0, distance - SURE_RANGE - radius) / SHIP_SPEED;
  // Thrust during a turn wins back part of the time that the turn takes.
  const detour = turning - TURNING_RADIUS_IN_FRAMES * sinDeg(Math.min(90, bearing));
  return Math.max(turning, flying + detour, Math.sqrt(0.8 * turning * turning + flying * flying));
}
