export { readTextFile, writeTextFile } from "./files.ts";
