export { downloadText, pickFile, readTextFile } from "./files.ts";
export { Shelf } from "./shelf.ts";
