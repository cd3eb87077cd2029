/**
 * Gives part of a map fields that the map's hash leaves out. Stored replays name their maps by that
 * hash, so it must not change when the reader learns something new.
 */
export function withUnhashed<Part extends object>(part: Part, fields: Partial<Part>): Part {
  for (const [name, value] of Object.entries(fields)) Object.defineProperty(part, name, { value });
  return part;
}
