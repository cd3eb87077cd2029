import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { typeErrors } from "./support/compile.ts";
import { files, published, ROOT, read } from "./support/workspace.ts";

const pages = files.filter((path) => path.endsWith(".md") && !/\.api\.md$|CHANGELOG/.test(path));
const prose = (page) => read(page).replace(/^```[\s\S]*?^```/gm, "");

test("every code sample compiles, alone, against the built packages", () => {
  const samples = {};
  for (const page of pages) {
    // A sample that names its file, as in ```ts [src/ball.ts], can be imported by later ones.
    for (const [at, [, name, code]] of [
      ...read(page).matchAll(/^```ts(?: \[(.+)\])?\n([\s\S]*?)^```/gm),
    ].entries()) {
      samples[`docs/${page.replaceAll("/", "-")}/${name ?? `sample-${at + 1}.ts`}`] =
        `${code}\nexport {};`;
    }
  }
  expect(Object.keys(samples).length).toBeGreaterThan(20);
  const asAnAuthor = {
    customConditions: [],
    lib: ["ES2023", "DOM"],
    types: ["node"],
    noUncheckedIndexedAccess: false,
  };
  expect(
    typeErrors({ ...samples, "docs/vite.ts": '/// <reference types="vite/client" />' }, asAnAuthor),
  ).toEqual([]);
});

function anchorsOf(page) {
  return [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link within the repository leads somewhere", () => {
  const links = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
      page,
      path,
      anchor,
    })),
  );
  const broken = links.filter(({ page, path, anchor }) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(20);
  expect(broken).toEqual([]);
});

test.each(published)(
  "$name has a README with an example, and no link that npm would break",
  ({ folder }) => {
    expect(read(`${folder}/README.md`)).toMatch(/^```(ts|sh)/m);
    expect(prose(`${folder}/README.md`)).not.toMatch(/\]\((?!https:|#)/);
  },
);

test("the site's sidebar lists every page", () => {
  const config = read("docs/.vitepress/config.ts");
  const names = pages.flatMap(
    (page) => /^docs\/(?!index|examples\/)(.*)\.md$/.exec(page)?.[1] ?? [],
  );
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !new RegExp(`[ "]${name}"?: "`).test(config))).toEqual([]);
});
