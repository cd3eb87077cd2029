import type { Command } from "commander";

/** Adds `cosmic warrior` and its commands. */
export function addWarrior(program: Command): void {
  program.command("warrior").description("play Cosmic Warrior's state files, and rank bots");
}
