import type { Census } from "@cosmic/core";
import type { Flags } from "../library/player.ts";
import { ask, sightOf } from "../library/sight.ts";
import { greedy } from "./greedy.ts";

export function autopilot(world: Census, player: number): Flags {
  return ask(greedy, sightOf(world, player));
}
