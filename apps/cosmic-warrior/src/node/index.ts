export { readStateFile, writeStateFile } from "./state-files.ts";
