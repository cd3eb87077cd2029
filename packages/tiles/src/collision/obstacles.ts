import type { Trapezoid } from "./trapezoid.ts";

/** An upright rectangle, by its sides. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A trapezoid at its place in the world, and what it belongs to. */
export class Obstacle implements Trapezoid {
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  topSlope = 0;
  bottomSlope = 0;
  oneWay = false;
  /** The id of its solid body, or 0 if it is part of a map. */
  body = 0;
  /** Whether its body is a mover that is not solid, which only solid movers meet. */
  givesWay = false;
  /** How far it may have risen past the feet of a mover, and still catch it. */
  rise = 0;
  /** The index of its tile's layer, or -1 if it is not a tile. */
  layer = -1;
  column = 0;
  row = 0;
}

/** A list that keeps its objects for next time, since every mover fills one in every step. */
export class Obstacles {
  count = 0;
  readonly #items: Obstacle[] = [];

  at(index: number): Obstacle {
    return this.#items[index] as Obstacle;
  }

  /** Adds a shape, moved by x and y. The caller fills in what it belongs to. */
  add(shape: Trapezoid, x: number, y: number, oneWay: boolean): Obstacle {
    if (this.count === this.#items.length) this.#items.push(new Obstacle());
    const obstacle = this.at(this.count++);
    obstacle.left = shape.left + x;
    obstacle.right = shape.right + x;
    obstacle.top = shape.top + y;
    obstacle.bottom = shape.bottom + y;
    obstacle.topSlope = shape.topSlope;
    obstacle.bottomSlope = shape.bottomSlope;
    obstacle.oneWay = oneWay;
    obstacle.body = 0;
    obstacle.givesWay = false;
    obstacle.rise = 0;
    obstacle.layer = -1;
    return obstacle;
  }
}
