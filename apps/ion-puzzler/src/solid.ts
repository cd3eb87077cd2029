import { Body, type Point, type ShoveRules, type Vector, type Walls } from "@cosmic/core";
import { FIELD } from "./field.ts";

/** Solids this close are touching. */
export const TOUCHING = 0.01;

export const UP: Point = { x: 0, y: -1 };

/** Anything that takes up room. Solids have no momentum: they go only where they are shoved. */
export abstract class Solid extends Body {
  get walls(): Walls {
    return FIELD;
  }

  /** Whether it gives way to any push, as only a loose piece does. */
  get isLoose(): boolean {
    return false;
  }

  /** Which way it backs off from a wedged piece in this direction from its centre, if it does. */
  wayToBackOff?(normal: Vector): Point | undefined;

  /** Whether a piece that touches it in this direction from its centre rests there. */
  abstract bears(normal: Vector): boolean;

  /** Which way it pushes a piece that touches it in this direction. */
  abstract wayToPush(normal: Vector): Point | undefined;
}

export function sideways(normal: Vector): Point {
  return { x: Math.sign(normal.x), y: 0 };
}

export const pushing: ShoveRules<Solid> = {
  among: Solid,
  walls: (solid) => solid.walls,
  pushes: (other, normal, pusher) => (other.isLoose ? pusher.wayToPush(normal) : undefined),
};

/** A falling piece with no room to slip aside drives on like a wedge, so that it never sticks. */
export const wedging: ShoveRules<Solid> = {
  ...pushing,
  pushes: (other, normal, pusher) =>
    other.isLoose ? pusher.wayToPush(normal) : other.wayToBackOff?.(normal.times(-1)),
};
