import { Flyer, type Step } from "@cosmic/core";
import { turned } from "../course/motion.ts";
import { endingOf } from "../rules/finish.ts";
import { Gun } from "../rules/gun.ts";
import { Spaceship } from "../rules/spaceship.ts";
import type { Variant } from "./variant.ts";

/** The second spaceship. Its messages say whose they are. */
class Rival extends Spaceship {
  override player = 1;

  override report(step: Step, message: string): void {
    super.report(step, `Player 2: ${message}`);
  }
}

/** Names the winner, just before the base game would end without one. */
class Judge extends Flyer {
  override tick(step: Step): void {
    const ending = endingOf(step);
    if (!ending) return;
    const [first = 0, second = 0] = step.every(Spaceship).map((ship) => ship.score);
    const verdict = first === second ? "A draw" : `Player ${first > second ? 1 : 2} wins`;
    const scores = `${Math.max(first, second)} to ${Math.min(first, second)}`;
    step.end(ending.outcome, { message: `${verdict}, ${scores}` });
  }
}

/** Two spaceships race for the same asteroids, each with its own fuel and score. */
export const duel: Variant = {
  kinds: { Rival, Judge },

  join(step, { map, ships, guns }) {
    const { x, y, angle, id } = map.spaceship;
    const place = step.space.wrap({ x: x + map.width / 4, y });
    const rival = new Rival().at({ x: place.x, y: place.y, angle: turned(angle, 180), id: id + 1 });
    ships.push(step.add(rival.fill(map.fuel), { score: map.score }));
    guns.push(step.add(new Gun(), { owner: rival.id }));
    step.add(new Judge());
  },
};
