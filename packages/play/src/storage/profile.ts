import type { Game, World } from "@cosmic/core";
import { readProfile } from "@cosmic/core/internal";
import { StateError } from "@cosmic/state";
import * as v from "valibot";
import type { Records } from "./records.ts";

const envelope = v.object({ version: v.number(), profile: v.unknown() });

/** What a player keeps from one game to the next, in a game that has a `profile`. */
export class ProfileStore {
  constructor(
    readonly game: Game,
    readonly records: Records,
  ) {}

  /** The stored profile, brought up to date, or else a new player's. */
  read(): unknown {
    if (!this.game.profile) return undefined;
    const stored = this.records.read("profile", (json) => {
      const { version, profile } = v.parse(envelope, json);
      return readProfile(this.game, profile, version);
    });
    return stored ?? readProfile(this.game, {});
  }

  /** @throws if the game refuses it, or has no profile. */
  write(profile: unknown): void {
    const checked = JSON.parse(JSON.stringify(readProfile(this.game, profile), refuseInfinity));
    // What is stored must be fit to read back, or it would cost the player the profile before it.
    readProfile(this.game, checked);
    // A damaged one must be set aside first.
    this.read();
    this.records.write("profile", { version: this.game.profile?.version ?? 1, profile: checked });
  }

  /** Adds what a finished game earned to the profile as it is now, not as the game began with it. */
  pay(world: World, player: number): void {
    const { profile } = this.game;
    if (profile) this.write(profile.update(this.read(), world, player));
  }
}

/** JSON would turn it into `null` without a word. */
function refuseInfinity(key: string, value: unknown): unknown {
  if (typeof value !== "number" || Number.isFinite(value)) return value;
  throw new StateError(`profile: ${key}: expected a finite number, found ${value}`);
}
