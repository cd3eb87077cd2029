/**
 * Cosmic Warrior's state files on disk.
 * @module @cosmic/warrior/node
 */

export { readStateFile, writeStateFile } from "./state-files.ts";
