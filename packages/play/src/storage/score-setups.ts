import type { Game, World } from "@cosmic/core";
import { isRecord, savedSetup } from "@cosmic/core/internal";
import { type Data, hashData } from "@cosmic/state";

/** How much text may be hashed in looking for an earlier release's tables. It takes a few ms. */
const SEARCH_CHARACTERS = 300_000;

/** Which setup a table of scores is for, in a form that outlives a field being added or removed. */
export interface TableSetup {
  /** The hash of each field's value, by its path. A resource counts by its name, as in a save. */
  readonly fields: Readonly<Record<string, string>>;
  /** The paths that were not at their defaults. */
  readonly changed: readonly string[];
}

export function tableSetupOf({ game, setup }: World): TableSetup {
  const fields = Object.fromEntries(fieldsIn(rulesIn(game, savedSetup(game, setup)) as Data, ""));
  const defaults = Object.fromEntries(fieldsIn(defaultsOf(game), ""));
  return { fields, changed: Object.keys(fields).filter((path) => fields[path] !== defaults[path]) };
}

/** They agree on every field that both have, and any other is at its default. */
export function isSameSetup(one: TableSetup, other: TableSetup): boolean {
  const fits = (these: TableSetup, those: TableSetup): boolean =>
    Object.entries(these.fields).every(([path, hash]) =>
      path in those.fields ? those.fields[path] === hash : !these.changed.includes(path),
    );
  return fits(one, other) && fits(other, one);
}

/**
 * Earlier releases named a table by the hash of its whole setup. The fields that have been added
 * since are among those at their defaults, so this tries leaving those out, fewest first.
 */
export function* earlierHashes({ game, setup }: World): Generator<string> {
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

function fieldsIn(value: Data, path: string): [string, string][] {
  if (!isRecord(value)) return [[path, hashData(value)]];
  return Object.entries(value).flatMap(([key, part]) => fieldsIn(part as Data, `${path}.${key}`));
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
