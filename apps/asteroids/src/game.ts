import { Burst, defineGame, type Game, keepOldRules, torus } from "@cosmic/core";
import { Scoreboard } from "./arcade/scoreboard.ts";
import { arcadeKinds, startArcade, startAttract } from "./arcade/start.ts";
import { autopilot } from "./autopilot/autopilot.ts";
import { classicScore } from "./classic/referee.ts";
import { classicKinds, startClassic } from "./classic/start.ts";
import { controls } from "./controls.ts";
import { menu } from "./menu.ts";
import { observe } from "./observe.ts";
import { type Setup, setup } from "./setup.ts";
import { startTeam, teamKinds } from "./team/start.ts";
import { Wreck } from "./wreck.ts";

/** Asteroids, for any host. */
export const asteroids: Game<typeof controls, Setup> = defineGame({
  name: "asteroids",
  version: 2,
  migrations: { 1: keepOldRules },
  space: ({ mode }) => (mode === "classic" ? torus(800, 600) : torus(1024, 1024)),
  players: ({ mode, players }) => (mode === "team" ? players : 1),
  kinds: { ...arcadeKinds, ...classicKinds, ...teamKinds, Burst, Wreck },
  controls,
  setup,
  menu,
  autopilot,
  observe,

  start(step, { mode, players }) {
    if (mode === "arcade") startArcade(step, players);
    else if (mode === "classic") startClassic(step);
    else if (mode === "team") startTeam(step, players);
    else startAttract(step);
  },

  score(world, player) {
    if (world.setup.mode === "classic") return classicScore(world);
    const scorer = world.setup.mode === "team" ? 0 : player;
    return world.first(Scoreboard)?.players[scorer]?.score ?? 0;
  },
});
