import { existsSync, readFileSync } from "node:fs";
import {
  Champion,
  type GameState,
  greedy,
  importState,
  MAP_NAMES,
  namedMap,
  type Player,
  runGame,
} from "@cosmic/warrior";
import { printTable } from "./table.ts";

/** The course's maps are kept beside the repository, not in it. */
const COURSE = new URL("../../../../shared/data/warrior/course/", import.meta.url);
const COURSE_MAPS = ["basica", "basicb", "complexa", "complexb", "complexc"];

const PLAYERS: Record<string, () => Player> = {
  greedy: () => greedy,
  "Champion, 1,000 nodes": () => new Champion({ nodes: 1000 }),
  Champion: () => new Champion(),
};

/** The total scores of Cosmic Warrior's built-in bots, and their time over a move. */
export function champion(): void {
  const sets = new Map([["The package's five", MAP_NAMES.map((name) => namedMap(name))]]);
  if (existsSync(COURSE)) {
    const texts = COURSE_MAPS.map((name) => readFileSync(new URL(`${name}.txt`, COURSE), "utf8"));
    sets.set("The course's five", texts.map(importState));
  }
  const rows = [...sets].flatMap(([set, maps]) =>
    Object.entries(PLAYERS).map(([name, create]) => [set, name, ...play(maps, create)]),
  );
  printTable(["Maps", "Bot", "Total score", "CPU ms a move"], rows);
}

function play(maps: readonly GameState[], create: () => Player): [string, number] {
  const began = process.cpuUsage();
  const games = maps.map((map) => runGame(map, create()));
  const { user, system } = process.cpuUsage(began);
  const score = games.reduce((sum, game) => sum + game.score, 0);
  const moves = games.reduce((sum, game) => sum + game.frames, 0);
  return [score.toLocaleString("en"), (user + system) / 1000 / moves];
}
