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
  return withImports(chunks.find(({ isEntry }) => isEntry));
}

const EXTRAS =
  "Camera Burst Tween ease BoxBody PolygonBody FastBody rayCast nearest bounce shove sprite frameAt darkness masked richText scrollList Playback loadWorld".split(
    " ",
  );
const declaredIn = (chunks) =>
  EXTRAS.filter((name) =>
    chunks.some(({ code }) => new RegExp(`^(?:function|var|class) ${name}\\b`, "m").test(code)),
  );
const minimal = await firstDownload("apps/bench/pages/minimal/main.ts");

test("a game pays only for the features that it uses", async () => {
  expect(declaredIn(await firstDownload("apps/checks/test/support/everything.ts"))).toEqual(EXTRAS);
  expect(declaredIn(minimal)).toEqual([]);
});

test("a game downloads no package that it does not use", () => {
  const packages = minimal
    .flatMap(({ modules }) => Object.entries(modules))
    .filter(([, { renderedLength }]) => renderedLength > 0)
    .flatMap(([id]) => /.*\/(?:packages|node_modules)\/([^/]+)/.exec(id)?.[1] ?? []);
  expect(new Set(packages)).toEqual(new Set("core math play render state valibot".split(" ")));
});
