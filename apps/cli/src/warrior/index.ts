import type { Command } from "commander";
import { addGenerate } from "./generate.ts";
import { addLeaderboard } from "./leaderboard.ts";
import { addRun } from "./run.ts";

/** Adds `cosmic warrior` and its commands. */
export function addWarrior(program: Command): void {
  const warrior = program
    .command("warrior")
    .description("play Cosmic Warrior's state files, and rank bots");
  for (const add of [addRun, addGenerate, addLeaderboard]) add(warrior);
}
