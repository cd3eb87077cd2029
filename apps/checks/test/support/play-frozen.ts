// Runs on any engine, so it uses nothing but the language itself.
import asteroids from "@cosmic/asteroids";
import bellwether from "@cosmic/bellwether";
import { loadWorld, Playback } from "@cosmic/core";
import craterRally from "@cosmic/crater-rally";
import ionPuzzler from "@cosmic/ion-puzzler";
import lastLantern from "@cosmic/last-lantern";
import lunarLander from "@cosmic/lunar-lander";
import moonCaves from "@cosmic/moon-caves";
import warrior from "@cosmic/warrior";
import { junkyard } from "../../../../packages/physics/test/junkyard.ts";

function forbid(owner, ...names) {
  for (const name of names) {
    owner[name] = () => {
      throw new Error(`the simulation called ${name}`);
    };
  }
}

/** The hash of each save as loaded, and of each replay at its end. */
globalThis.playFrozen = (frozen) => {
  forbid(Date, "now");
  forbid(Math, "random", "sin", "cos", "tan", "atan", "atan2", "pow", "hypot", "exp", "log");
  forbid(globalThis, "setTimeout", "setInterval");
  return frozen.map(({ name, text }) => {
    const game = [
      asteroids,
      bellwether,
      warrior,
      craterRally,
      ionPuzzler,
      lastLantern,
      lunarLander,
      moonCaves,
      junkyard(false),
      junkyard(true),
    ].find((each) => each.name === JSON.parse(text).game);
    if (name.endsWith(".save.json")) return loadWorld(game, text).hash();
    const playback = new Playback(game, text);
    playback.seek(playback.lastStep);
    return playback.world.hash();
  });
};
