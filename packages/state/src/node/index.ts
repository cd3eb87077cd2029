/**
 * Files in Node, limited in size and written atomically.
 * @module @cosmic/state/node
 */

export { readTextFile, writeTextFile } from "./files.ts";
