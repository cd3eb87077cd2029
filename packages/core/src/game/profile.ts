import { type Data, type DataRecord, StateError } from "@cosmic/state";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Controls } from "../input/controls.ts";
import { placed, validate } from "../saving/fault.ts";
import type { World } from "../world/world.ts";
import type { Game } from "./game.ts";

/**
 * What a player keeps from run to run, such as gold and unlocks. The host stores it, and the rules
 * get it as `setup.profile`, so a replay holds the profile that it was played with.
 * @example
 * const purse = v.object({ gold: v.optional(v.number(), 0) });
 * const setup = v.object({ profile: v.optional(purse, {}) });
 * const profile = {
 *   validator: purse,
 *   update: ({ gold }, world, player) => ({ gold: gold + world.score(player) }),
 * };
 */
export interface ProfileDefinition<
  Value = unknown,
  C extends Controls = Controls,
  Setup extends object = object,
> {
  /** Checks a stored profile. Given `{}`, it must make a new player's. */
  readonly validator: StandardSchemaV1<unknown, Value>;
  /** Raise it, and add a migration, when the profile's fields change. Defaults to 1. */
  readonly version?: number;
  /** Edits a stored profile in place, by the version that each one upgrades from. */
  readonly migrations?: Readonly<Record<number, (profile: DataRecord) => void>>;

  /**
   * The profile after a person's own game has ended. It is called once for a game, and never for
   * a replay or a bot's game.
   * @param profile As it is stored now, which another tab may have changed since the game began.
   */
  update?(profile: Value, world: World<C, Setup>, player: number): Value;

  /**
   * The profile after a change that the rules have asked for with `step.changeProfile`.
   * @param profile As it is stored now. To refuse the change, return it as it is.
   */
  apply?(profile: Value, change: Data): Value;

  /** The part that other players may see online, as `seat.profile`. By default they see none. */
  share?(profile: Value): Data;
}

/** The type of a setup's `profile` field. */
export type ProfileOf<Setup> = Setup extends { readonly profile: infer Value } ? Value : unknown;

/**
 * Migrates and checks a stored profile, for a host. `{}` gives a new player's.
 * @param stored Edited in place by any migrations.
 * @param version The profile's version when it was stored. Defaults to the current one.
 * @throws {@link StateError} with the place and the cause.
 */
export function readProfile<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  stored: unknown,
  version?: number,
): ProfileOf<Setup> {
  if (!game.profile) throw new StateError(`${game.name} has no profile`);
  const { validator, version: current = 1, migrations } = game.profile;
  if (version !== undefined && version > current) {
    throw new StateError(`profile: version ${version} is newer than ${current}; update the game`);
  }
  for (let from = version ?? current; from < current; from++) {
    const upgrade = migrations?.[from];
    if (!upgrade) throw new StateError(`profile: there is no migration from version ${from}`);
    try {
      upgrade(stored as DataRecord);
    } catch (cause) {
      throw new StateError(`profile: the migration from version ${from} failed: ${cause}`, {
        cause,
      });
    }
  }
  return placed("profile", () => validate(validator, stored));
}
