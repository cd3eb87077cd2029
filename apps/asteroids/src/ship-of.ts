import type { Census } from "@cosmic/core";
import { Ship } from "./arcade/ship.ts";
import { ClassicShip } from "./classic/classic-ship.ts";

/** The ship that a seat's controls are flying, in any mode. */
export function shipOf(census: Census, seat: number): Ship | ClassicShip | undefined {
  return census.every(Ship).find((ship) => ship.seat === seat) ?? census.first(ClassicShip);
}
