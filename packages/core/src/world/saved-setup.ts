import { StateError } from "@cosmic/state";
import { type GameStart, isRecord } from "@cosmic/state/internal";
import type { Game } from "../game/game.ts";
import { readProfile } from "../game/profile.ts";
import { placed } from "../saving/fault.ts";
import { isObject } from "../saving/objects.ts";
import { Reader } from "../saving/reader.ts";
import { ANY } from "../saving/schema.ts";
import { compile } from "./compiled-game.ts";
import { WorldConfig } from "./world-config.ts";

/** A file's setup as it was written, before today's validator has completed it. */
export function setupIn(game: Game, start: GameStart): unknown {
  return placed("setup", () => new Reader(compile(game).schemas, start).value(start.setup, ANY));
}

/** How a file's game began, brought up to date. */
export function configOf(game: Game, start: GameStart, engine?: number): WorldConfig {
  const { seed, rulesVersion, players: seats, profileVersion, isMigrated } = start;
  const setup = setupIn(game, start);
  const isOtherProfile = profileVersion && profileVersion !== (game.profile?.version ?? 1);
  if (isOtherProfile && game.profile && isRecord(setup)) {
    setup.profile = readProfile(game, setup.profile, profileVersion);
  }
  const config = new WorldConfig(game, { seed, setup, rulesVersion, engine, seats });
  // A validator may drop what it does not know, such as a field from a newer build.
  const lost = !isMigrated && lostField(setup, config.setup);
  if (lost) throw StateError.at("setup", lost, "there is no such field");
  return config;
}

function lostField(before: unknown, after: unknown): string[] | undefined {
  if (before === after || !isObject(before) || !isObject(after)) return undefined;
  for (const key of Object.keys(before)) {
    const path = Object.hasOwn(after, key) ? lostField(before[key], after[key]) : [];
    if (path) return [key, ...path];
  }
  return undefined;
}

/** A setup with its defaults filled in, as a save has it: a resource is only its name. */
export function savedSetup(game: Game, setup: object): GameStart["setup"] {
  return new WorldConfig(game, { setup }).origin().setup;
}
