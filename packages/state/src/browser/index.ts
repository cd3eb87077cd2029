/**
 * Storage and files in a browser.
 * @module @cosmic/state/browser
 */

export { downloadText, pickFile } from "./files.ts";
export { readTextFile } from "./read-file.ts";
export { Shelf } from "./shelf.ts";
