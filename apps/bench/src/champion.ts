import {
  Champion,
  type GameState,
  greedy,
  MAP_NAMES,
  namedMap,
  type Player,
  runGame,
} from "@cosmic/warrior";
import { printTable } from "./table.ts";

const PLAYERS: Record<string, () => Player> = {
  greedy: () => greedy,
  "Champion, 1,000 nodes": () => new Champion({ nodes: 1000 }),
  Champion: () => new Champion(),
};

/** The total scores of Cosmic Warrior's built-in bots, and their time over a move. */
export function champion(): void {
  const maps = MAP_NAMES.map((name) => namedMap(name));
  const rows = Object.entries(PLAYERS).map(([name, create]) => [name, ...play(maps, create)]);
  printTable(["Bot", "Total score", "CPU ms a move"], rows);
}

function play(maps: readonly GameState[], create: () => Player): [string, number] {
  const began = process.cpuUsage();
  const games = maps.map((map) => runGame(map, create()));
  const { user, system } = process.cpuUsage(began);
  const score = games.reduce((sum, game) => sum + game.score, 0);
  const moves = games.reduce((sum, game) => sum + game.frames, 0);
  return [score.toLocaleString("en"), (user + system) / 1000 / moves];
}
