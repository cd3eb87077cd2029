import { expect, test } from "vitest";
import { entries, read } from "../test/support/workspace.ts";

test("the API reference has every public entry, and no other", () => {
  const listed = [...read("docs/api/index.md").matchAll(/^- \[(.+)\]/gm)].map(([, name]) => name);
  // A worker's entry is run, and exports nothing.
  const wanted = entries.map(({ specifier }) => specifier).filter((name) => !/-worker$/.test(name));
  expect(listed.sort()).toEqual(wanted.sort());
});
