import { defineGame, type Game, keepOldRules, torus } from "@cosmic/core";
import { autopilot } from "./bots/autopilot.ts";
import { config } from "./course/config.ts";
import { menu } from "./menu.ts";
import { shipOf, sightOf } from "./observation/sight.ts";
import { Asteroid } from "./rules/asteroid.ts";
import { Bullet } from "./rules/bullet.ts";
import { controls } from "./rules/controls.ts";
import { Finish, OUT_OF_FUEL } from "./rules/finish.ts";
import { Gun } from "./rules/gun.ts";
import { open } from "./rules/opening.ts";
import { Referee } from "./rules/referee.ts";
import { mapOf, setup, type WarriorSetup } from "./rules/setup.ts";
import { Spaceship } from "./rules/spaceship.ts";
import { Supply } from "./rules/supply.ts";
import { Wreck } from "./rules/wreck.ts";
import { addScenery, SCREEN, scenery } from "./scenery/scenery.ts";
import { duel } from "./variants/duel.ts";
import { laser } from "./variants/laser.ts";
import { refuel } from "./variants/refuel.ts";
import { shatter } from "./variants/shatter.ts";
import { VARIANTS } from "./variants/variant.ts";

const variants = { duel, refuel, shatter, laser };

/** Cosmic Warrior as a Cosmic game, for hosts, replays and the arena. */
export const warrior: Game<typeof controls, WarriorSetup> = defineGame({
  name: "cosmic-warrior",
  version: 2,
  migrations: { 1: keepOldRules },
  rate: 1 / config.frameSeconds,
  setup,
  controls,
  screen: SCREEN,
  menu,
  players: (chosen) => (chosen.duel ? 2 : 1),
  kinds: {
    ...{ Spaceship, Gun, Bullet, Asteroid, Wreck, Referee, Supply, Finish },
    ...scenery,
    ...{ ...duel.kinds, ...refuel.kinds, ...shatter.kinds, ...laser.kinds },
  },

  space(chosen) {
    // Maps made from a seed are all one size.
    const { width, height } = mapOf(chosen, 0);
    return torus(width, height);
  },

  start(step, chosen) {
    const opening = open(step, mapOf(chosen, step.seed));
    for (const name of VARIANTS) if (chosen[name]) variants[name].join(step, opening);
    addScenery(step, opening.ships);
    step.add(new Finish());
    if (opening.map.fuel <= 0) step.end(OUT_OF_FUEL.outcome, OUT_OF_FUEL);
  },

  score: (world, player) => shipOf(world, player).score,
  observe: sightOf,
  autopilot,
});
