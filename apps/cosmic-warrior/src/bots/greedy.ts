import { config } from "../course/config.ts";
import type { Flags, Player } from "../course/player.ts";
import type { SpaceObject } from "../course/space-object.ts";

/** Near enough to shoot, and far enough not to crash. */
const RANGE = 120;

/** Chases the nearest asteroid, and fires only shots that will hit. A bot to start from. */
export const greedy: Player<Flags> = {
  action(spaceship, asteroids, bullets, fuel) {
    const [target] = asteroids.toSorted(
      (a, b) => spaceship.distanceTo(a) - spaceship.distanceTo(b),
    );
    if (!target) return { thrust: false, left: false, right: false, fire: false };

    const turn = spaceship.angleTo(ahead(target, 4));
    const left = turn > config.turn / 2;
    const right = turn < -config.turn / 2;
    const thrust = spaceship.distanceTo(target) > RANGE && Math.abs(turn) < 60;

    // The objects are copies, so try the move out, and see what a shot from there would do.
    if (left) spaceship.turnLeft();
    if (right) spaceship.turnRight();
    if (thrust) spaceship.moveForward();
    const isDoomed = (asteroid: SpaceObject): boolean =>
      bullets.some((bullet) => hits(bullet, asteroid));
    const shot = spaceship.copy("bullet");
    const fire =
      fuel >= config.fuelToShoot &&
      asteroids.some((asteroid) => hits(shot, asteroid) && !isDoomed(asteroid));
    return { thrust, left, right, fire };
  },
};

/** Where an object will be in some frames' time. */
function ahead(object: SpaceObject, frames: number): SpaceObject {
  const future = object.copy();
  for (let frame = 0; frame < frames; frame++) future.moveForward();
  return future;
}

function hits(bullet: SpaceObject, asteroid: SpaceObject): boolean {
  const [shot, target] = [bullet.copy(), asteroid.copy()];
  for (let move = 0; move < config.bulletMoves; move++) {
    shot.moveForward();
    target.moveForward();
    if (shot.collideWith(target)) return true;
  }
  return false;
}
