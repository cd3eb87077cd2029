import type { World } from "@cosmic/core";
import type { Lineup } from "../seats/lineup.ts";
import { type HighScore, scoresOf } from "../storage/high-scores.ts";

/** The rows that a finished game earns in its table of high scores: one for each person who scored. */
export function rowsEarned(
  world: World,
  { people, labels }: Lineup,
  game: string,
  date: number,
): HighScore[] {
  const scores = scoresOf(world);
  // Seats that outnumber the contestants share a score, which a bot must not have helped to earn.
  if (scores.length < labels.length && people.length < labels.length) return [];
  return scores.flatMap((score, player) => {
    // Contestants who outnumber the seats take turns in them.
    const isPerson = people.includes(player % labels.length);
    return isPerson && score > 0 && score < Infinity ? { score, date, game, player } : [];
  });
}
