import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { published, ROOT, read } from "../test/support/workspace.ts";
import { env, freshRepository, run, scratchFolder, startServer, write } from "./support.ts";
import { expectWorkingGame, expectWorkingInstall } from "./working-install.ts";

const folder = scratchFolder();

// No uplinks, so nothing published here can go any further.
const VERDACCIO = `
storage: ./storage
max_body_size: 100mb
web: { enable: false }
uplinks: {}
packages:
  "@cosmic/*": { access: $all, publish: $all }
log: { type: stdout, level: info }
`;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

test("a release to a registry on loopback gives npm create a game that tests, builds and runs", async () => {
  write(folder, { "verdaccio.yaml": VERDACCIO });
  const verdaccio = join(ROOT, "apps/checks/node_modules/verdaccio/bin/verdaccio");
  const { url, stop } = await startServer(
    folder,
    verdaccio,
    "--config",
    "verdaccio.yaml",
    "--listen",
    `127.0.0.1:${await freePort()}`,
  );
  onTestFinished(stop);
  // These are the only credentials that the commands below can see.
  write(folder, {
    npmrc: `@cosmic:registry=${url}\n${url.replace("http:", "")}:_authToken=unused\n`,
  });
  env.npm_config_userconfig = join(folder, "npmrc");
  env.npm_config_cache = join(folder, "cache");

  const repository = await freshRepository(join(folder, "cosmic"));
  const origin = join(folder, "origin.git");
  await run(folder, "git", "init", "--quiet", "--bare", origin);
  await run(repository, "git", "remote", "add", "origin", origin);
  await run(repository, "git", "push", "--quiet", "--set-upstream", "origin", "main");
  write(repository, {
    ".changeset/rehearsal.md": '---\n"@cosmic/core": patch\n---\n\nA rehearsal.\n',
  });
  expect((await run(repository, "pnpm", "config", "get", "@cosmic:registry")).trim()).toBe(url);
  const [, steps] = /## Release by hand[\s\S]*?```sh\n([^`]*)/.exec(read("docs/releasing.md"));
  await run(repository, "sh", "-ec", steps);
  expect(await run(repository, "git", "status", "--porcelain")).toBe("");

  const { version } = JSON.parse(
    readFileSync(join(repository, "packages/core/package.json"), "utf8"),
  );
  for (const { name } of published)
    expect((await (await fetch(url + name)).json())["dist-tags"]).toEqual({ latest: version });
  const changelog = `@cosmic/core@${version}:packages/core/CHANGELOG.md`;
  expect(await run(origin, "git", "show", changelog)).toContain("A rehearsal.");

  await run(folder, "npm", "create", "--yes", "@cosmic", "my-game");
  const project = join(folder, "my-game");
  await run(project, "npm", "install");
  expect((await expectWorkingGame(project)).score).toBe(10);

  await run(project, "npm", "install", ...published.map(({ name }) => name));
  await expectWorkingInstall(project);
});
