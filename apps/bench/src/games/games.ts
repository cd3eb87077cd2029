import {
  Body,
  bounded,
  Camera,
  defineGame,
  type Encounter,
  type Game,
  type Kind,
  type Step,
  torus,
} from "@cosmic/core";
import { Boid, Guard, Huddler, Hunter, Lamp, Porter, Runner, Sniper } from "./askers.ts";
import { Bullet, Crate, Disc, Drifter, Shard, scatter, tally, Wall } from "./bodies.ts";

/** A game as a new user would write it, for any number of bodies at one density. */
export interface OrdinaryGame {
  start(step: Step, count: number): void;
  /** If its hits are contacts: who asks, and about whom. Otherwise they are the answers to queries. */
  readonly contacts?: readonly [Kind<Body>, Kind<Body>];
  /** Whether each asker takes only its first contact. */
  readonly isFirstOnly?: boolean;
  readonly isBounded?: boolean;
}

class Picker extends Body {
  override interact(step: Encounter): void {
    step.onFirstContact(this, Body, () => tally.hits++);
  }
}

export const UNIT = "Circles (the unit)";
const STILL = { speed: 0 };

export const GAMES: Readonly<Record<string, OrdinaryGame>> = {
  [UNIT]: { start: (step, count) => scatter(step, Disc, count), contacts: [Disc, Disc] },
  "Upright boxes": {
    start: (step, count) => scatter(step, Crate, count),
    contacts: [Crate, Crate],
  },
  "Spinning boxes": {
    start: (step, count) => scatter(step, Crate, count, { spins: true }),
    contacts: [Crate, Crate],
  },
  "Spinning hexagons": {
    start: (step, count) => scatter(step, Shard, count, { spins: true }),
    contacts: [Shard, Shard],
  },
  FastBody: { start: (step, count) => scatter(step, Bullet, count), contacts: [Bullet, Bullet] },
  "Runners that separate from still boxes": {
    start(step, count) {
      scatter(step, Wall, 0.98 * count, STILL);
      scatter(step, Runner, 0.02 * count);
    },
    contacts: [Runner, Wall],
  },
  "Circles that take their first contact among boxes": {
    start(step, count) {
      scatter(step, Picker, count / 2);
      scatter(step, Wall, count / 2, { spins: true });
    },
    contacts: [Picker, Body],
    isFirstOnly: true,
  },
  "A flock that calls within in move": { start: (step, count) => scatter(step, Boid, count) },
  "The same on a bounded map": {
    start: (step, count) => scatter(step, Boid, count),
    isBounded: true,
  },
  "A tenth call nearest in tick": {
    start(step, count) {
      scatter(step, Drifter, 0.9 * count);
      scatter(step, Hunter, 0.1 * count);
    },
  },
  "The same with their prey in a corner": {
    start(step, count) {
      scatter(step, Drifter, 0.9 * count, { corner: 0.05, speed: 0 });
      scatter(step, Hunter, 0.1 * count);
    },
  },
  "A fifth as many, in a corner, call nearest in interact": {
    start: (step, count) => scatter(step, Huddler, count / 5, { corner: 0.05, speed: 0.1 }),
  },
  "Guards cast a ray of 300 among still boxes": {
    start(step, count) {
      scatter(step, Wall, 0.98 * count, STILL);
      scatter(step, Guard, 0.02 * count, { spins: true });
    },
  },
  "The same with rays of 3,000": {
    start(step, count) {
      scatter(step, Wall, 0.98 * count, STILL);
      scatter(step, Sniper, 0.02 * count, { spins: true });
    },
  },
  "Porters shove boxes": {
    start(step, count) {
      scatter(step, Wall, 0.98 * count, STILL);
      scatter(step, Porter, 0.02 * count);
    },
  },
};

/** Its camera sees a hundredth of the map. */
export const FILMED: OrdinaryGame = {
  start(step, count) {
    scatter(step, Lamp, count, { spins: true });
    step.add(new Camera());
  },
};

export function gameOf({ start, isBounded }: OrdinaryGame, count: number, more = {}): Game {
  const side = 40 * Math.sqrt(count);
  const askers = { Boid, Guard, Huddler, Hunter, Lamp, Picker, Porter, Runner, Sniper };
  return defineGame({
    name: "ordinary",
    space: isBounded ? bounded(side, side) : torus(side, side),
    screen: { width: side / 10, height: side / 10 },
    kinds: { Bullet, Camera, Crate, Disc, Drifter, Shard, Wall, ...askers, ...more },
    start: (step) => start(step, count),
  });
}
