import { Flyer, type Point, polar, type Space, type Step } from "@cosmic/core";
import { turned } from "../course/motion.ts";
import type { GameState } from "../course/state.ts";
import { CLEARING } from "../maps/generate.ts";
import { endingOf } from "../rules/finish.ts";
import { Gun } from "../rules/gun.ts";
import { Spaceship } from "../rules/spaceship.ts";
import type { Variant } from "./variant.ts";

/** The second spaceship. */
class Rival extends Spaceship {
  override player = 1;
}

/** Names the winner, just before the base game would end without one. */
class Judge extends Flyer {
  override tick(step: Step): void {
    const ending = endingOf(step);
    if (!ending) return;
    const [first = 0, second = 0] = step.every(Spaceship).map((ship) => ship.score);
    const winner = step.seats[first > second ? 0 : 1];
    const verdict = first === second ? "A draw" : `${winner?.name} wins`;
    const scores = `${Math.max(first, second)} to ${Math.min(first, second)}`;
    step.end(ending.outcome, { message: `${verdict}, ${scores}` });
  }
}

/** The nearest place with as much room as the first spaceship is given, or else with the most. */
function clearingNear(wanted: Point, { asteroids }: GameState, space: Space): Point {
  const roomAt = (place: Point): number =>
    asteroids.reduce(
      (least, asteroid) => Math.min(least, space.distance(place, asteroid)),
      CLEARING,
    );
  let best = { place: wanted, room: roomAt(wanted) };
  for (let distance = 20; distance <= 2 * CLEARING && best.room < CLEARING; distance += 20) {
    for (let angle = 0; angle < 360; angle += 30) {
      const { x, y } = polar(angle, distance).plus(wanted);
      const place = space.wrap({ x: Math.round(x), y: Math.round(y) });
      const room = roomAt(place);
      if (room > best.room) best = { place, room };
    }
  }
  return best.place;
}

/** Two spaceships race for the same asteroids, each with its own fuel and score. */
export const duel: Variant = {
  kinds: { Rival, Judge },

  join(step, { map, ships, guns }) {
    const { x, y, angle, id } = map.spaceship;
    const east = step.space.wrap({ x: x + map.width / 4, y });
    // Version 1 put the rival there whatever was in the way.
    const place = step.rulesVersion < 2 ? east : clearingNear(east, map, step.space);
    const rival = new Rival().at({ x: place.x, y: place.y, angle: turned(angle, 180), id: id + 1 });
    ships.push(step.add(rival.fill(map.fuel), { score: map.score }));
    guns.push(step.add(new Gun(), { owner: rival.id }));
    step.add(new Judge());
  },
};
