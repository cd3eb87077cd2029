import { Burst, bounded, defineGame, type Game, keepOldRules, TrackingCamera } from "@cosmic/core";
import { COLORS } from "./art/colors.ts";
import { sheets } from "./art/sheets.ts";
import { autopilot } from "./autopilot/autopilot.ts";
import { Cave, inhabitants } from "./cave.ts";
import { controls } from "./controls.ts";
import { Dust } from "./effects.ts";
import { Halo } from "./halo.ts";
import { Hud } from "./hud.ts";
import { Logbook } from "./logbook.ts";
import { maps } from "./maps.ts";
import { menu } from "./menu.ts";
import { Dialogue } from "./screens/dialogue.ts";
import { Results } from "./screens/results.ts";
import { type Setup, setup } from "./setup.ts";
import { tracks } from "./sounds.ts";
import { Crumble, Gap } from "./terrain/crumble.ts";
import { Terrain } from "./terrain/terrain.ts";

/** Moon Caves, for any host. */
export const moonCaves: Game<typeof controls, Setup> = defineGame({
  name: "moon-caves",
  version: 2,
  migrations: { 1: keepOldRules },
  // Each cave has a space of its own, so this gives only the screen's size.
  space: bounded(384, 216),
  screen: { background: COLORS.night, pixelPerfect: true },
  kinds: {
    ...inhabitants,
    Cave,
    Terrain,
    Crumble,
    Gap,
    Logbook,
    Halo,
    Hud,
    Dialogue,
    Results,
    Dust,
    Burst,
    TrackingCamera,
  },
  resources: { maps },
  assets: [...sheets, ...maps.flatMap((map) => map.images), ...Object.values(tracks)],
  controls,
  setup,
  menu,
  autopilot,

  start(step, { cave }) {
    step.add(new Logbook());
    step.enter(new Cave(), { number: cave });
  },

  score: (world) => world.first(Logbook)?.score ?? 0,
  music: (world) => tracks[`${world.first(Cave)?.map.properties.music}`],
});
