// What needs Unicode's tables. They are large, so the Canvas renderers load this on demand.
export { hasPieces } from "./fallback.ts";
export { glyphsOf } from "./glyphs.ts";
export { linesOf } from "./layout.ts";
export { marksOfPieces } from "./pieces.ts";
