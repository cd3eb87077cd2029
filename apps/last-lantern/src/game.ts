import { Burst, defineGame, keepOldRules, TrackingCamera, torus } from "@cosmic/core";
import * as v from "valibot";
import { font, GOLD, NIGHT, sheet } from "./art.ts";
import { autopilot } from "./autopilot.ts";
import { Camp } from "./camp.ts";
import { controls } from "./controls.ts";
import { Enemy } from "./enemy.ts";
import { Flare, Spark, Wisp } from "./fire.ts";
import { Ember, Hearth } from "./hearth.ts";
import { Keeper } from "./keeper.ts";
import { LevelUp } from "./level-up.ts";
import { Night, SIDE } from "./night.ts";
import { buy, purchase, savings, setup } from "./setup.ts";
import { dusk, swarm } from "./sounds.ts";
import { BREEDS, CARDS } from "./tables.ts";

const parties = [
  { label: "One", setup: { players: 1 } },
  { label: "Two", setup: { players: 2 } },
] as const;

export const lastLantern = defineGame({
  // Players' saves, scores and gold are stored under this name.
  name: "survivors",
  version: 2,
  migrations: { 1: keepOldRules },
  setup,
  players: ({ players }) => players,
  space: torus(SIDE, SIDE),
  screen: { width: 640, height: 360, background: NIGHT },
  kinds: {
    Night,
    Hearth,
    Keeper,
    Enemy,
    Ember,
    Spark,
    Wisp,
    Flare,
    Camp,
    LevelUp,
    Burst,
    TrackingCamera,
  },
  resources: { BREEDS, CARDS },
  controls,
  assets: [sheet, font],
  menu: {
    title: "Last Lantern",
    accent: GOLD,
    options: [{ label: "Players", choices: parties }],
    // A night is the same whether or not its page has a door to online play.
    sharesScoresWith({ doors }) {
      const local = doors.filter((door) => door !== "online");
      return [{ doors: local }, { doors: [...local, "online" as const] }];
    },
    isSaved: (world) => !world.first(Camp),
    describe: (world) => `Level ${world.first(Hearth)?.level} · ${world.score()} burned`,
  },
  profile: {
    validator: savings,
    share: ({ cards }) => ({ cards }),
    apply(before, change) {
      const { card, price } = v.parse(purchase, change);
      return buy(before, card, price);
    },
    update(before, world, player) {
      const { gold = 0, bought = [] } = world.first(Hearth) ?? {};
      const after = player === 0 ? bought.reduce((sum, id) => buy(sum, id), before) : before;
      return { ...after, gold: after.gold + gold };
    },
  },
  start(step, { players, doors, profile }) {
    step.add(new Night());
    step.add(new Hearth());
    const keepers = Array.from({ length: players }, (_, player) =>
      step.add(new Keeper(), { player, x: SIDE / 2 + 30 * player, y: SIDE / 2 }),
    );
    step.add(new TrackingCamera(), { margin: 90, minZoom: 0.5 }).frame(keepers, { lag: 0.15 });
    step.add(new Camp(), { savings: profile, doors: [...doors] });
  },
  score: (world) => world.first(Hearth)?.kills ?? 0,
  music: (world) => (world.first(Camp) || world.ending ? dusk : swarm),
  autopilot,
});
