import { Champion, greedy, type Player } from "@cosmic/warrior";

/** The built-in players. Each call gives one that is ready for a new game. */
export const PLAYERS: ReadonlyMap<string, () => Player> = new Map<string, () => Player>([
  ["greedy", () => greedy],
  ["champion", () => new Champion()],
]);
