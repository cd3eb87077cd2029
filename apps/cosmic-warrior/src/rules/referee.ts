import { type Encounter, Flyer } from "@cosmic/core";
import { config } from "../course/config.ts";
import { Asteroid } from "./asteroid.ts";
import { Bullet } from "./bullet.ts";
import { Spaceship } from "./spaceship.ts";

/** Judges every shot before any crash, so that a bullet can save the spaceship. */
export class Referee extends Flyer {
  override interact(step: Encounter): void {
    for (const asteroid of struck(step)) judgeShots(step, asteroid);
    for (const ship of step.every(Spaceship)) if (ship.flying) judgeCrashes(step, ship);
  }
}

/** The asteroids that bullets touch, in list order. Bullets are few, so they do the asking. */
function struck(step: Encounter): Asteroid[] {
  let found: Set<Asteroid> | undefined;
  for (const bullet of step.every(Bullet)) {
    step.onContact(bullet, Asteroid, (asteroid) => {
      found = (found ?? new Set()).add(asteroid);
    });
  }
  return found ? [...found].sort((a, b) => a.id - b.id) : [];
}

function judgeShots(step: Encounter, asteroid: Asteroid): void {
  step.onContact(asteroid, Bullet, (bullet) => {
    if (!step.consume(bullet)) return;
    step.remove(asteroid);
    const deed = `Bullet ${bullet.serial} has shot`;
    step.find(Spaceship, bullet.owner)?.earn(step, config.points[asteroid.type], asteroid, deed);
  });
}

function judgeCrashes(step: Encounter, ship: Spaceship): void {
  step.onContact(ship, Asteroid, (asteroid) => {
    if (!step.consume(asteroid)) return;
    ship.earn(step, config.points.spaceship, asteroid, "Spaceship collided with");
  });
}
