import { type Point, shortest, turnBetween, vector } from "@cosmic/core";
import { config, type ObjectType } from "./config.ts";
import { travel, turned } from "./motion.ts";
import { printObject } from "./state-file.ts";

/**
 * A spaceship, a bullet or an asteroid, as in the assignment. Those that a player is handed are
 * copies: move them about to look ahead, and the game is none the wiser.
 * @example
 * const ship = new SpaceObject(12, 56, 100, 200, 45, "spaceship", 0);
 * ship.turnLeft();
 * ship.moveForward();
 * String(ship); // "spaceship 17.0,47.3,60,0"
 */
export class SpaceObject {
  /** The size of the circle that collides. */
  readonly radius: number;

  /** The arguments come in the assignment's order. */
  constructor(
    /** From the left edge. */
    public x: number,
    /** From the top edge. */
    public y: number,
    /** The width of the map. */
    readonly width: number,
    /** The height of the map. */
    readonly height: number,
    /** Whole degrees, 0 east and counterclockwise. */
    public angle: number,
    /** What it is, which decides its radius and speed. */
    readonly type: ObjectType,
    /** The course's id, which need not be unique. */
    readonly id: number,
  ) {
    this.radius = config.radius[type];
  }

  /** Its centre. */
  get position(): Point {
    return { x: this.x, y: this.y };
  }

  /** Turns 15 degrees counterclockwise. */
  turnLeft(): void {
    this.angle = turned(this.angle, config.turn);
  }

  /** Turns 15 degrees clockwise. */
  turnRight(): void {
    this.angle = turned(this.angle, -config.turn);
  }

  /** Makes one frame's move, wrapping at the edges. */
  moveForward(): void {
    travel(this, this.angle, config.speed[this.type], this);
  }

  /** Whether the two touch, across an edge too. */
  collideWith(other: SpaceObject): boolean {
    return this.distanceTo(other) <= this.radius + other.radius;
  }

  /** From centre to centre, the short way round the map. */
  distanceTo(other: Point): number {
    const across = shortest(other.x - this.x, this.width);
    const down = shortest(other.y - this.y, this.height);
    return Math.sqrt(across * across + down * down);
  }

  /** The left turn, from -180 to 180 degrees, that would face a point the short way round. */
  angleTo(other: Point): number {
    const across = shortest(other.x - this.x, this.width);
    const down = shortest(other.y - this.y, this.height);
    return turnBetween(this.angle, vector(across, -down).angle);
  }

  /** A copy, perhaps as another type: `spaceship.copy("bullet")` is the shot that it would fire. */
  copy(type: ObjectType = this.type): SpaceObject {
    return new SpaceObject(this.x, this.y, this.width, this.height, this.angle, type, this.id);
  }

  /** The course's printed form: `asteroid_small 861.5,362.7,184,1`. */
  toString(): string {
    return `${this.type} ${printObject(this)}`;
  }
}
