import { basename, join } from "node:path";
import { expect } from "vitest";
import { bundle } from "./bundle.ts";
import { files, read } from "./workspace.ts";

// These were written by a release, and every later one must open them. Add files; never edit one.
const frozen = files
  .filter((path) => /^apps\/checks\/fixtures\/.*\.(save|replay)\.json$/.test(path))
  .map((path) => ({ name: basename(path), text: read(path) }));
export const pinned = JSON.parse(read("apps/checks/fixtures/hashes.json"));

/** A script for any engine, which opens every frozen file and leaves their `hashes` in a global. */
export async function frozenScript() {
  const [{ code }] = await bundle(join(import.meta.dirname, "play-frozen.ts"), { format: "iife" });
  // A bare engine has no URL, with which games name their pictures and music.
  const url = "globalThis.URL = class { constructor(href) { this.href = href; } }";
  return `${url};\n${code};\nglobalThis.hashes = JSON.stringify(playFrozen(${JSON.stringify(frozen)}));`;
}

export function expectPinned(hashes) {
  expect(Object.fromEntries(JSON.parse(hashes).map((hash, at) => [frozen[at].name, hash]))).toEqual(
    pinned,
  );
}
