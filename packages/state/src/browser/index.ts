/**
 * Storage and files in a browser.
 * @module @cosmic/state/browser
 */

export { downloadText, pickFile, readTextFile } from "./files.ts";
export { Shelf } from "./shelf.ts";
