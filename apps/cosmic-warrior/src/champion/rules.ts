// The course's numbers under short names, for the search's inner loops.
import { config } from "../course/config.ts";

export const SHIP_SPEED = config.speed.spaceship;
export const SHIP_RADIUS = config.radius.spaceship;
export const BULLET_SPEED = config.speed.bullet;
export const BULLET_RADIUS = config.radius.bullet;
export const BULLET_MOVES = config.bulletMoves;
export const ASTEROID_SPEED = config.speed.asteroid_small;
export const SMALL_RADIUS = config.radius.asteroid_small;
export const LARGE_RADIUS = config.radius.asteroid_large;
