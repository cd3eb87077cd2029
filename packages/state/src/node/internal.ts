/**
 * For Cosmic's own packages. Nothing here is promised to other programs.
 * @module @cosmic/state/node/internal
 */

export { checkWritable } from "./write.ts";
