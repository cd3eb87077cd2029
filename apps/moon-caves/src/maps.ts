/// <reference types="vite/client" />
import { type MapData, readTiled } from "@cosmic/tiles";

const files = {
  ...import.meta.glob<string>("../assets/maps/*.{tmx,tsj}", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
  ...import.meta.glob<string>("../assets/images/*.png", {
    query: "?url",
    import: "default",
    eager: true,
  }),
};

/** The caves, in the order of play. */
export const maps: readonly MapData[] = [
  "landing-site",
  "glowcap-grotto",
  "old-mine",
  "endless-well",
  "molten-deep",
  "long-way-up",
].map((name) => readTiled(`../assets/maps/${name}.tmx`, files));

/** The map of a cave, counted from 1. */
export function mapOf(cave: number): MapData {
  const map = maps[cave - 1];
  if (!map) throw new RangeError(`expected a cave from 1 to ${maps.length}, found ${cave}`);
  return map;
}

/** How many objects of a class a map begins with. */
export function countOf(type: string, map: MapData): number {
  return map.objects.filter((object) => object.type === type).length;
}
