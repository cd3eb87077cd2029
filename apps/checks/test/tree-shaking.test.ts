import { join } from "node:path";
import { expect, test } from "vitest";
import { bundle } from "./support/bundle.ts";
import { ROOT } from "./support/workspace.ts";

/** What a page loads first, with its names left as they are. */
async function firstDownload(entry) {
  const chunks = await bundle(join(ROOT, entry), { minify: false });
  const withImports = (chunk) => [
    chunk,
    ...chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(withImports),
  ];
  return withImports(chunks.find(({ isEntry }) => isEntry))
    .map(({ code }) => code)
    .join("\n");
}

const EXTRAS =
  "Camera Burst Tween ease Level BoxBody PolygonBody FastBody Hull sweep rayCast nearest bounce shove sprite frameAt Playback loadWorld".split(
    " ",
  );
const declaredIn = (code) =>
  EXTRAS.filter((name) => new RegExp(`^(?:function|var|class) ${name}\\b`, "m").test(code));

test("a game pays only for the features that it uses", async () => {
  expect(declaredIn(await firstDownload("apps/checks/test/support/everything.ts"))).toEqual(EXTRAS);
  expect(declaredIn(await firstDownload("apps/bench/pages/minimal/main.ts"))).toEqual([]);
});
