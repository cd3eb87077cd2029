/**
 * The games that come with the command, for training agents and running batches from code.
 * @module @cosmic/cli/games
 */
import asteroidsGame from "@cosmic/asteroids";
import type { Game } from "@cosmic/core";
import craterRallyGame from "@cosmic/crater-rally";
import ionPuzzlerGame from "@cosmic/ion-puzzler";
import lastLanternGame from "@cosmic/last-lantern";
import lunarLanderGame from "@cosmic/lunar-lander";
import moonCavesGame from "@cosmic/moon-caves";
import cosmicWarriorGame from "@cosmic/warrior";

// Their own types are not published, so each is declared as any game.

/** The game `asteroids`. */
export const asteroids: Game = asteroidsGame;
/** The game `cosmic-warrior`. */
export const cosmicWarrior: Game = cosmicWarriorGame;
/** The game `crater-rally`. */
export const craterRally: Game = craterRallyGame;
/** The game `ion-puzzler`. */
export const ionPuzzler: Game = ionPuzzlerGame;
/** The game `last-lantern`, whose files name it `survivors`. */
export const lastLantern: Game = lastLanternGame;
/** The game `lunar-lander`. */
export const lunarLander: Game = lunarLanderGame;
/** The game `moon-caves`. */
export const moonCaves: Game = moonCavesGame;
