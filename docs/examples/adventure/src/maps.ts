/// <reference types="vite/client" />
import { readTiled } from "@cosmic/tiles";

const files = {
  ...import.meta.glob<string>("./assets/maps/*", { query: "?raw", import: "default", eager: true }),
  ...import.meta.glob<string>("./assets/*.png", { query: "?url", import: "default", eager: true }),
};

const NAMES = ["home", "village", "lake", "meadow", "wood", "cave", "pantry", "hall"];

/** The rooms, by the names that their doors use. */
export const maps = Object.fromEntries(
  NAMES.map((name) => [name, readTiled(`./assets/maps/${name}.tmx`, files)]),
);
