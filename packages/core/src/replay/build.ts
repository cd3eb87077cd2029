import type { Replay } from "@cosmic/state";
import type { Layouts } from "@cosmic/state/internal";
import { Fault } from "../saving/fault.ts";
import { layoutOf } from "../saving/layouts.ts";
import type { RecordSchema } from "../saving/schema.ts";
import type { CompiledGame } from "../world/compiled-game.ts";

/** The schema of every kind and part that can be saved, by its name in a file's layouts. */
export function schemasByName({ kinds, schemas }: CompiledGame): [string, RecordSchema][] {
  const named = (name: string, find: () => RecordSchema): [string, RecordSchema][] => {
    try {
      return [[name, find()]];
    } catch (error) {
      if (error instanceof Fault) return [];
      throw error;
    }
  };
  return [
    ...kinds.all.flatMap(({ name, create }) => named(name, () => schemas.ofClass(create))),
    ...schemas.tags.flatMap((tag) => named(`$${tag}`, () => schemas.ofTag(tag))),
  ];
}

/** What a replay notes about the game that recorded it, so that a later one can tell what is new. */
export function buildOf(compiled: CompiledGame): Pick<Replay["start"], "layouts" | "resources"> {
  const entries = schemasByName(compiled).map(([name, schema]) => [name, layoutOf(schema)]);
  const layouts: Layouts = Object.fromEntries(entries);
  return { layouts, resources: compiled.schemas.resources.hashes() };
}
