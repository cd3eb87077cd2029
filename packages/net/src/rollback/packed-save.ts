import { type Game, loadWorld, type World } from "@cosmic/core";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

// Browsers and Node both have these, and this entry is compiled with the types of neither.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

/** Another player made the save, so what it may unpack to is bounded. */
const MOST_BYTES = 64 * 1024 * 1024;

/** A save as it travels: its length, and then its text, compressed. */
export function packSave(world: World): string {
  const bytes = strToU8(world.save());
  return `${bytes.length}:${btoa(strFromU8(deflateSync(bytes, { level: 1 }), true))}`;
}

/** @throws if it is damaged. */
export function unpackSave(game: Game, packed: string): World {
  const [length, text = ""] = packed.split(":");
  const out = new Uint8Array(Math.min(Number(length), MOST_BYTES));
  return loadWorld(game, strFromU8(inflateSync(strToU8(atob(text), true), { out })));
}
