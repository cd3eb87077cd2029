import type { Game } from "@cosmic/core";
import type { SetupOptions } from "../options.ts";

/** The setup that `--setup` and `--variant` ask for. A variant's letter case does not count. */
export function setupOf(game: Game, { setup, variant = [] }: SetupOptions): object {
  const fields = variant.length > 0 ? fieldsOf(game, setup) : [];
  const fieldFor = (name: string): string =>
    fields.find((field) => field === name) ??
    fields.find((field) => field.toLowerCase() === name.toLowerCase()) ??
    name;
  return { ...setup, ...Object.fromEntries(variant.map((name) => [fieldFor(name), true])) };
}

/** Validators share no way to list their fields, but valibot's and zod's can, and all fill in defaults. */
function fieldsOf({ setup: validator }: Game, setup: object = {}): string[] {
  const { entries, shape } = Object(validator);
  const { value } = Object(validator?.["~standard"].validate(setup));
  return Object.keys({ ...entries, ...shape, ...value });
}
