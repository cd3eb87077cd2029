import { axis, Body, defineGame, type Encounter, type Game, torus } from "@cosmic/core";

class Mote extends Body {
  override radius = 4;
  touches = 0;

  override interact(step: Encounter): void {
    step.onContact(this, Mote, () => this.touches++);
  }
}

/** A game of so many colliding bodies, with an axis for each player to move. */
export function crowdOf(bodies: number, players: number): Game {
  const side = 40 * Math.sqrt(bodies);
  return defineGame({
    name: "crowd",
    space: torus(side, side),
    players,
    kinds: { Mote },
    controls: { turn: axis({ negative: {}, positive: {} }) },
    start(step) {
      const anywhere = (): number => step.random.between(0, side);
      for (let added = 0; added < bodies; added++) {
        step.add(new Mote(), { x: anywhere(), y: anywhere(), vx: step.random.between(-50, 50) });
      }
    },
  });
}
