import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { published, ROOT } from "../test/support/workspace.ts";
import { blankProject, run, scratchFolder, startServer } from "./support.ts";
import { expectWorkingGame, expectWorkingInstall } from "./working-install.ts";

const folder = scratchFolder();
const tarballOf = ({ name, version }) =>
  join(folder, `${name.slice(1).replace("/", "-")}-${version}.tgz`);
const tool = (name, ...args) =>
  run(folder, join(ROOT, "apps/checks/node_modules/.bin", name), ...args);

beforeAll(async () => {
  for (const each of published)
    await run(join(ROOT, each.folder), "pnpm", "pack", "--pack-destination", folder);
});

test.each(published)(
  "$name is licensed, and passes publint and arethetypeswrong",
  async (manifest) => {
    const tarball = tarballOf(manifest);
    expect((await run(folder, "tar", "-tzf", tarball)).split("\n")).toEqual(
      expect.arrayContaining(["package/LICENSE", "package/README.md"]),
    );
    await tool("publint", "--strict", tarball);
    await tool("attw", "--profile", "esm-only", "--no-definitely-typed", tarball);
  },
);

test("the tarballs install into a blank project", async () => {
  const project = blankProject(join(folder, "project"));
  await run(project, "npm", "install", ...published.map(tarballOf));
  await expectWorkingInstall(project);
  const notices = ["math/dist/THIRD-PARTY-NOTICES.txt", "cli/dist/arcade/THIRD-PARTY-NOTICES.md"];
  expect(
    notices.filter((path) => !existsSync(join(project, "node_modules/@cosmic", path))),
  ).toEqual([]);
});

async function installTemplate(template) {
  const create = tarballOf(published.find(({ name }) => name === "@cosmic/create"));
  const project = join(folder, template, "my-game");
  await run(
    folder,
    "npx",
    "--yes",
    "--package",
    create,
    "create-cosmic",
    project,
    "--template",
    template,
  );
  await run(project, "npm", "install", ...published.map(tarballOf));
  await expectWorkingGame(project);
  return project;
}

test.each(["platformer", "online"])("the %s template works from the tarballs", async (template) => {
  await installTemplate(template);
});

test("the cards template is hosted from the tarballs, as the manual says", async () => {
  const project = await installTemplate("cards");
  const bin = join(project, "node_modules/.bin/cosmic");
  const host = await startServer(project, bin, "host", "src/game.ts", "--port", "0");
  try {
    expect(await (await fetch(host.url)).text()).toContain("<title>my-game</title>");
    const room = `${host.url.replace("http", "ws")}/rooms/friday`;
    const seat = () => run(project, bin, "run", "src/game.ts", "--room", room, "--json");
    const [one, other] = (await Promise.all([seat(), seat()])).map((line) => JSON.parse(line));
    expect(one).toMatchObject({ outcome: "won", hash: other.hash });
    expect(existsSync(join(project, "cosmic-data/my-game.db"))).toBe(true);
  } finally {
    await host.stop();
  }
});
