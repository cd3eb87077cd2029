import { Burst, bounded, Camera, defineGame } from "@cosmic/core";
import { Ink } from "@cosmic/story/ink";
import { Passage } from "@cosmic/story/tiles";
import { TileMap } from "@cosmic/tiles";
import { font, GOLD, INK, sheet } from "./art.ts";
import { autopilot } from "./autopilot.ts";
import { Bag } from "./bag.ts";
import { controls } from "./controls.ts";
import { Hero } from "./hero.ts";
import { Hud, Minimap } from "./hud.ts";
import { Clod, King } from "./king.ts";
import { maps } from "./maps.ts";
import { inhabitants, Place } from "./place.ts";
import { Bell, scripts } from "./scripts.ts";
import { setup } from "./setup.ts";
import { tunes } from "./sounds.ts";
import { story } from "./story.ts";
import { heroOf, Remark, Scene, Talk } from "./talk.ts";

export default defineGame({
  name: "bellwether",
  // Each room has a space of its own, so this gives only the screen's size.
  space: bounded(384, 216),
  screen: { background: INK, pixelPerfect: true },
  kinds: {
    ...inhabitants,
    ...{ Place, TileMap, Passage, Hero, Clod, Bell, Burst },
    ...{ Ink, Talk, Scene, Remark, Bag, Hud, Camera, Minimap },
  },
  resources: { maps, scripts, story },
  assets: [sheet, font, ...Object.values(maps).flatMap((map) => map.images)],
  controls,
  setup,
  menu: {
    title: "Bellwether",
    tagline: "Somebody has stolen the village bell.",
    accent: GOLD,
    attract: { attract: true },
    describe: (world) => `${heroOf(world).name} · ${world.first(Place)?.map.properties.title}`,
  },
  autopilot,

  start(step, { attract }) {
    step.add(new Ink(), { story });
    if (!attract) step.add(new Hud());
    step.add(new Camera()).follow(step.add(new Hero()), { lag: 0.12 });
    if (!attract) step.add(new Minimap());
    new Place().enter(step, attract ? { to: "village", at: "square" } : { to: "home", at: "bed" });
  },

  music(world) {
    const isFighting = world.first(King)?.health && !world.first(Scene);
    return tunes[isFighting ? "king" : String(world.first(Place)?.map.properties.tune)];
  },
});
