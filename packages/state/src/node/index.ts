/**
 * Files in Node, limited in size and written atomically.
 * @module @cosmic/state/node
 */

export { readTextFile } from "./read.ts";
export { writeTextFile } from "./write.ts";
