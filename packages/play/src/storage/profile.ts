import type { Game, World } from "@cosmic/core";
import { isRecord, readProfile } from "@cosmic/core/internal";
import { type Data, StateError } from "@cosmic/state";
import { hashData } from "@cosmic/state/internal";
import * as v from "valibot";
import type { Records } from "./records.ts";

const NAME = "profile:v2";
/** Pages of earlier releases trim what they find under this name, so it is only ever read. */
const EARLIER_NAME = "profile";
/** For how many games it is remembered which changes they have made. */
const MOST_LEDGERS = 200;

/** How many times a game has asked for each change, by the change's hash. */
export type ChangeCounts = Readonly<Record<string, number>>;
export const changeCounts = v.record(v.string(), v.number());

const envelope = v.looseObject({
  version: v.number(),
  profile: v.unknown(),
  /** The changes that have been applied, for the latest games, oldest first. */
  ledgers: v.optional(v.array(v.looseObject({ game: v.string(), applied: changeCounts })), []),
});

type ProfileRecord = v.InferOutput<typeof envelope>;

/** What a player keeps from one game to the next, in a game that has a `profile`. */
export class ProfileStore {
  constructor(
    readonly game: Game,
    readonly records: Records,
  ) {}

  /** The stored profile, brought up to date, or else a new player's. */
  read(): unknown {
    return this.game.profile && structuredClone(this.#record().profile);
  }

  /** @throws if the game refuses it, or has no profile. */
  write(profile: unknown): void {
    this.#store({ ...this.#record(), profile });
  }

  /** Adds what a finished game earned to the profile as it is now, not as the game began with it. */
  pay(world: World, player: number): void {
    const { profile } = this.game;
    if (profile?.update) this.write(profile.update(this.read(), world, player));
  }

  /**
   * Applies a change that a game's rules have asked for. A game that has gone back, to a checkpoint
   * or a save, asks again for changes that it has already made, and those are not applied twice.
   * @param asked What the game had asked for before this. The new counts are returned.
   */
  change(game: string, change: Data, asked: ChangeCounts): ChangeCounts {
    const definition = this.game.profile;
    if (!definition?.apply) throw new Error("step.changeProfile needs the game's profile.apply");
    const key = hashData(change);
    const count = { [key]: (asked[key] ?? 0) + 1 };
    const record = this.#record();
    const own = record.ledgers.find((ledger) => ledger.game === game);
    if ((asked[key] ?? 0) >= (own?.applied[key] ?? 0)) {
      const others = record.ledgers.filter((ledger) => ledger !== own).slice(-MOST_LEDGERS);
      const ledgers = [...others, { ...own, game, applied: { ...own?.applied, ...count } }];
      this.#store({ ...record, ledgers, profile: definition.apply(this.read(), change) });
    }
    return { ...asked, ...count };
  }

  /** The changes that have been applied for a game so far. */
  appliedBy(game: string): ChangeCounts {
    return this.#record().ledgers.find((ledger) => ledger.game === game)?.applied ?? {};
  }

  #record(): ProfileRecord {
    const { game, records } = this;
    const version = game.profile?.version ?? 1;
    let loss: StateError | undefined;
    const read = (json: unknown): ProfileRecord => {
      const stored = v.parse(envelope, json);
      const profile = readProfile(game, structuredClone(stored.profile), stored.version);
      // A migration is meant to change it.
      if (stored.version === version) loss = lossIn(stored.profile, profile, []);
      return { ...stored, version, profile };
    };
    const own = records.read(NAME, read);
    if (loss) records.lock(NAME, loss, own);
    const found = own ?? (records.isLocked(NAME) ? undefined : records.read(EARLIER_NAME, read));
    return found ?? { version, profile: readProfile(game, {}), ledgers: [] };
  }

  #store(record: ProfileRecord): void {
    const { game, records } = this;
    const profile = JSON.parse(JSON.stringify(readProfile(game, record.profile), refuseInfinity));
    // What is stored must be fit to read back, or it would cost the player the profile before it.
    readProfile(game, profile);
    // A new record would hide the earlier one from a build that can read it.
    const isStuck = records.isLocked(EARLIER_NAME) && records.storage.read(NAME) === undefined;
    records.write(isStuck ? EARLIER_NAME : NAME, { ...record, profile });
  }
}

/** Names the first stored value that the validator has dropped or replaced. It may add fields. */
function lossIn(stored: unknown, checked: unknown, path: string[]): StateError | undefined {
  const hasParts = (value: unknown): value is Record<string, unknown> =>
    isRecord(value) || Array.isArray(value);
  if (hasParts(stored) && hasParts(checked)) {
    const losses = Object.keys(stored).map((key) =>
      lossIn(stored[key], checked[key], [...path, key]),
    );
    return losses.find(Boolean);
  }
  if (JSON.stringify(stored) === JSON.stringify(checked)) return undefined;
  const cure = "if the profile has changed, raise its version and add a migration";
  return StateError.at("profile", path, `the validator would not keep it; ${cure}`);
}

/** JSON would turn it into `null` without a word. */
function refuseInfinity(key: string, value: unknown): unknown {
  if (typeof value !== "number" || Number.isFinite(value)) return value;
  throw new StateError(`profile: ${key}: expected a finite number, found ${value}`);
}
