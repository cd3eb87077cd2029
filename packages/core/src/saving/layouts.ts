import type { Layout } from "@cosmic/state/internal";
import type { RecordSchema, Schema } from "./schema.ts";

/** The names of a schema's fields, as a file lists them. */
export function layoutOf(schema: RecordSchema): Layout {
  return schema.saved.map((at) => {
    const inner = recordIn(schema.fields[at]!);
    return inner ? [schema.keys[at]!, ...layoutOf(inner)] : schema.keys[at]!;
  });
}

/** Notes the fields that a schema, and each within it, has gained since a layout was written. */
export function findNewerFields(
  schema: RecordSchema,
  layout: Layout,
  found: Map<RecordSchema, string[]>,
): void {
  for (const at of schema.saved) {
    const key = schema.keys[at]!;
    const listed = layout.find((field) => (typeof field === "string" ? field : field[0]) === key);
    const inner = recordIn(schema.fields[at]!);
    if (listed === undefined) found.set(schema, [...(found.get(schema) ?? []), key]);
    else if (inner && Array.isArray(listed)) findNewerFields(inner, listed.slice(1), found);
  }
}

function recordIn(schema: Schema): RecordSchema | undefined {
  if (schema.type === "list") return recordIn(schema.item);
  return schema.type === "record" ? schema : undefined;
}
