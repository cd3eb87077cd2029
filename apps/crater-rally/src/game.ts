import { Burst, defineGame, type Game, torus } from "@cosmic/core";
import { HingeJoint, Physics } from "@cosmic/physics";
import { INK } from "./art/palettes.ts";
import { Buggy } from "./buggy/buggy.ts";
import { ChaseCamera } from "./buggy/chase-camera.ts";
import { Marshal } from "./buggy/marshal.ts";
import { Axle, Wheel } from "./buggy/parts.ts";
import { controls } from "./controls.ts";
import { drivers } from "./drivers.ts";
import { Ground } from "./ground.ts";
import { menu } from "./menu.ts";
import { Bolt, Crate, Drum, Pane, Spar } from "./props/breakables.ts";
import { Plank, Post } from "./props/bridge.ts";
import { FuelCell, Geyser } from "./props/pickups.ts";
import { SeeSaw } from "./props/see-saw.ts";
import { Site } from "./props/site.ts";
import { Race } from "./race/race.ts";
import { Racer } from "./race/racer.ts";
import { type Setup, setup } from "./setup.ts";

/** Crater Rally, for any host. */
export const craterRally: Game<typeof controls, Setup> = defineGame({
  name: "crater-rally",
  // Each race has a map of its own, so this gives only the screen's size.
  space: torus(800, 450),
  screen: { background: INK, split: "rows" },
  players: ({ racers }) => racers,
  online: { minPlayers: 2, dropIn: true },
  leaderboard: { setups: [{ track: "wild", racers: 1 }], seeds: "daily" },
  kinds: {
    ...{ Race, Racer, Ground, Physics, HingeJoint, Burst },
    ...{ Buggy, Wheel, Axle, Marshal, ChaseCamera },
    ...{ Site, Crate, Pane, Drum, Spar, Bolt, Plank, Post, SeeSaw, FuelCell, Geyser },
  },
  controls,
  setup,
  menu,
  autopilot: drivers.Ace,

  start(step, { track, racers }) {
    for (let player = 0; player < racers; player++) step.add(new Racer(), { player });
    step.enter(Race.on(track === "cup" ? "dust" : track, step.seed));
  },

  score(world, player) {
    const racer = world.every(Racer)[player];
    return (world.players > 1 ? racer?.points : racer?.spare) ?? 0;
  },
});
