import type { Game, World } from "@cosmic/core";
import { isRecord, savedSetup } from "@cosmic/core/internal";
import type { Data, DataRecord, Snapshot } from "@cosmic/state";
import { hashData, migrate } from "@cosmic/state/internal";

/** How much text may be hashed in looking for an earlier release's tables. It takes a few ms. */
const SEARCH_CHARACTERS = 300_000;

export type Contest = Pick<World, "game" | "setup">;

/** Which setup a table of scores is for, in a form that outlives a field being added or removed. */
export interface TableSetup {
  /** The game's version, which says what migrations the setup needs. */
  readonly version: number;
  /** As a save has it, so a resource counts by its name. */
  readonly setup: DataRecord;
  /** The paths of the fields that were not at their defaults. */
  readonly changed: readonly string[];
}

export function tableSetupOf({ game, setup }: Contest): TableSetup {
  const saved = rulesIn(game, savedSetup(game, setup)) as DataRecord;
  return { version: game.version, setup: saved, changed: differences(saved, defaultsOf(game)) };
}

/** Whether two setups agree on every field that both have, and any other is at its default. */
export function isSameSetup(game: Game, stored: TableSetup, today: TableSetup): boolean {
  if (stored.version > game.version) return false;
  const fits = (one: TableSetup, other: TableSetup): boolean => {
    const known = fieldsIn(other.setup);
    return differences(one.setup, other.setup).every(
      (path) => !known.has(path) && !one.changed.includes(path),
    );
  };
  const earlier = upToDate(game, stored);
  return fits(earlier, today) && fits(today, earlier);
}

/** A migration may rename a field of the setup, or renumber its levels. */
function upToDate(game: Game, table: TableSetup): TableSetup {
  const save = { setup: structuredClone(table.setup), flyers: [], held: [] } as unknown as Snapshot;
  try {
    migrate(save, table.version, game);
  } catch {
    // It needs flyers, which a table has none of. What it has done to the setup stands.
  }
  const setup = rulesIn(game, save.setup) as DataRecord;
  return { ...table, setup, changed: [...table.changed, ...differences(setup, table.setup)] };
}

/**
 * Earlier releases named a table by the hash of its whole setup. The fields that have been added
 * since are among those at their defaults, so this tries leaving those out, fewest first.
 */
export function* earlierHashes({ game, setup }: Contest): Generator<string> {
  const rules = rulesIn(game, setup);
  const optional = fieldsAtDefault(rules, defaultsOf(game));
  const tries: number[][] = [[]];
  let characters = 0;
  for (const omitted of tries) {
    const text = JSON.stringify(rules, function (this: unknown, key: string, value: unknown) {
      const isOmitted = omitted.some(
        (at) => optional[at]?.[0] === this && optional[at]?.[1] === key,
      );
      return isOmitted ? undefined : value;
    });
    yield hashData(text);
    characters += text.length;
    if (characters > SEARCH_CHARACTERS) return;
    for (let at = (omitted.at(-1) ?? -1) + 1; at < optional.length; at++)
      tries.push([...omitted, at]);
  }
}

/** A profile changes from one game to the next, so it does not choose the table. */
function rulesIn(game: Game, setup: object): object {
  return Object.fromEntries(
    Object.entries(setup).filter(([key]) => !game.profile || key !== "profile"),
  );
}

function defaultsOf(game: Game): Data {
  try {
    return savedSetup(game, {});
  } catch {
    // The page gives a field that has no default.
    return {};
  }
}

/** The paths of the fields of one setup that another lacks, or has another value for. */
function differences(one: Data, other: Data): string[] {
  const others = fieldsIn(other);
  return [...fieldsIn(one)].flatMap(([path, hash]) => (others.get(path) === hash ? [] : path));
}

/** The hash of each field's value, by its path. */
function fieldsIn(value: Data, path = ""): Map<string, string> {
  if (!isRecord(value)) return new Map([[path, hashData(value)]]);
  return new Map(
    Object.entries(value).flatMap(([key, part]) => [...fieldsIn(part as Data, `${path}.${key}`)]),
  );
}

function fieldsAtDefault(holder: unknown, defaults: unknown): [holder: unknown, key: string][] {
  if (!isRecord(holder) || !isRecord(defaults)) return [];
  return Object.entries(holder).flatMap(([key, value]) => {
    const inner = fieldsAtDefault(value, defaults[key]);
    return JSON.stringify(value) === JSON.stringify(defaults[key])
      ? [[holder, key], ...inner]
      : inner;
  });
}
