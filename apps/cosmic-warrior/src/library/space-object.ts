import { type Point, shortest, turnBetween, vector } from "@cosmic/core";
import { config, type ObjectType } from "../course/config.ts";
import { travel, turned } from "../course/motion.ts";
import { printObject } from "../course/state-file.ts";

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
  readonly radius: number;

  /**
   * @param width The map's.
   * @param height The map's.
   * @param angle Whole degrees, 0 east and counterclockwise.
   */
  constructor(
    public x: number,
    public y: number,
    readonly width: number,
    readonly height: number,
    public angle: number,
    readonly type: ObjectType,
    readonly id: number,
  ) {
    this.radius = config.radius[type];
  }

  get position(): Point {
    return { x: this.x, y: this.y };
  }

  turnLeft(): void {
    this.angle = turned(this.angle, config.turn);
  }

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
