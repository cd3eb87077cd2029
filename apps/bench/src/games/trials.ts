import { Flyer, type Step, Viewer, World } from "@cosmic/core";
import { indexing } from "@cosmic/core/internal";
import { msEach } from "../timing.ts";
import { contactsOf } from "./all-pairs.ts";
import { tally } from "./bodies.ts";
import { FILMED, GAMES, gameOf, type OrdinaryGame } from "./games.ts";

/** Games are started again this often, before a flock has bunched or a crowd has spread. */
const STEPS_EACH = 600;

function hitsInStep(world: World): number {
  tally.hits = 0;
  world.step();
  return tally.hits;
}

/** Milliseconds for a step, and the hits in the first. */
export function ordinaryGame(name: string, count: number): { ms: number; hits: number } {
  const game = gameOf(GAMES[name] as OrdinaryGame, count);
  let world = World.start(game);
  const hits = hitsInStep(world);
  const ms = msEach(() => {
    if (world.steps === STEPS_EACH) world = World.start(game);
    world.step();
  });
  return { ms, hits };
}

/** The hits in a game's first step, found by trying every body. */
export function bruteForceHits(name: string, count: number): number {
  const ordinary = GAMES[name] as OrdinaryGame;
  const { contacts, isFirstOnly } = ordinary;
  if (!contacts) {
    indexing.fewBodies = Number.POSITIVE_INFINITY;
    return hitsInStep(World.start(gameOf(ordinary, count)));
  }
  const [askers, others] = contacts;
  let hits = 0;
  class Auditor extends Flyer {
    override beginInteractions(step: Step): void {
      for (const body of step.every(askers)) {
        const found = contactsOf(body, step.every(others), step.space);
        hits += isFirstOnly ? Math.min(found, 1) : found;
      }
    }
  }
  function start(step: Step): void {
    ordinary.start(step, count);
    step.add(new Auditor());
  }
  World.start(gameOf({ ...ordinary, start }, count, { Auditor })).step();
  return hits;
}

/** Milliseconds to make the scene of a camera that sees a hundredth of the map. */
export function culling(count: number): number {
  const world = World.start(gameOf(FILMED, count));
  const viewer = new Viewer();
  return msEach(() => viewer.scene(world));
}
