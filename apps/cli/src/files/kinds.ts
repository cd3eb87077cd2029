import { realpath } from "node:fs/promises";
import { readTextFile } from "@cosmic/state/node";

/** What a command reads or writes a file as, in the words of its messages. */
export type FileKind =
  | "save"
  | "replay"
  | "map"
  | "Tiled map"
  | "module"
  | "project's settings"
  | "picture"
  | "page"
  | "list of commands"
  | "game's file"
  | "bot's file";

/** Loose on purpose: a file that is damaged, or laid out by hand, is still someone's work. */
const CONTENTS: readonly (readonly [FileKind, ...RegExp[]])[] = [
  ["save", /^\s*\{/, /"format"\s*:\s*"cosmic-save"/],
  ["replay", /^\s*\{/, /"format"\s*:\s*"cosmic-replay"/],
  ["map", /^\s*width\s+\S+\s+height\s/i],
  ["Tiled map", /^\s*\{/, /"(?:tiledversion|tilewidth)"\s*:|"type"\s*:\s*"(?:map|template)"/],
  ["Tiled map", /^\s*(?:<[?!][^>]*>\s*){0,8}<(?:map|tileset|template)[\s>]/],
  ["picture", /^<svg\s/],
  ["page", /^<!doctype html>/i],
  ["module", /^#!/],
];

const NAMES: readonly (readonly [FileKind, RegExp])[] = [
  ["Tiled map", /\.(?:tmx|tmj|tsj)$/i],
  ["module", /\.(?:[cm]?[jt]s|[jt]sx|py)$/i],
  ["project's settings", /(?:^|[\\/])(?:package|[jt]sconfig(?:\.[\w-]+)?)\.json$/i],
];

/** The kinds that only an output of the same kind may replace. */
export const PROTECTED: ReadonlySet<FileKind> = new Set([
  "save",
  "replay",
  "map",
  "Tiled map",
  "module",
  "project's settings",
]);

/** What an existing file plainly is, by its contents or else by its name. */
export async function recognize(path: string): Promise<FileKind | undefined> {
  // A file that is too large to read is none of ours, but its name may still tell.
  const text = await readTextFile(path).catch(() => undefined);
  if (text === "") return undefined;
  const byContents = CONTENTS.find(([, ...signs]) => signs.every((sign) => sign.test(text ?? "")));
  const names = [path, await realpath(path).catch(() => path)];
  return (byContents ?? NAMES.find(([, sign]) => names.some((name) => sign.test(name))))?.[0];
}
