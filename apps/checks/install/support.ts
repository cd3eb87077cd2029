import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect } from "vitest";
import { entries, files, ROOT } from "../test/support/workspace.ts";

/** A user's shell has none of the settings that npm and pnpm pass down to their scripts. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_|pnpm_|NODE_PATH|NODE_ENV|VITEST|TURBO)/.test(name) ||
        name === "npm_config_registry",
    ),
  ),
  npm_config_audit: "false",
  npm_config_fund: "false",
};

/** Runs a program and gives its output, or fails with all that it printed. */
export function run(cwd, program, ...args) {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, maxBuffer: 1e8 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ).stdin.end();
  });
}

/** A folder outside the checkout, for the rest of this file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "cosmic-install-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function write(folder, contents) {
  for (const [path, text] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export const blankProject = (folder) =>
  write(folder, { "package.json": '{ "name": "blank", "type": "module", "private": true }' });

/** The working tree as a new repository, with nothing built or installed. */
export async function freshRepository(folder) {
  for (const path of files) cpSync(join(ROOT, path), join(folder, path));
  await run(folder, "git", "init", "--quiet", "--initial-branch=main");
  await run(folder, "git", "add", ".");
  await run(
    folder,
    "git",
    "-c",
    "user.name=Cosmic",
    "-c",
    "user.email=cosmic@example.invalid",
    "commit",
    "--quiet",
    "--message=Copy",
  );
  return folder;
}

/** Starts a server, and gives the first address that it prints and a way to stop it. */
export async function startServer(cwd, ...args) {
  const server = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(server, "close");
  let printed = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (chunk) => {
        printed += chunk;
        const address = /http:\/\/(?:127\.0\.0\.1|localhost):\d+\//.exec(printed);
        if (address) resolve(address[0]);
      });
    }
    closed.then(() => reject(new Error(`the server stopped:\n${printed}`)));
  });
  return { url, stop: () => server.kill() && closed };
}

const GAME = `
import { Body, circle, defineGame, torus, loadWorld, World } from "@cosmic/core";

class Comet extends Body {
  vx = 60;
  draw() { return circle(5); }
}
const game = defineGame({ name: "comet", space: torus(100, 100), kinds: { Comet }, start: (step) => void step.add(new Comet()) });
export default game;

export function fly(): number | undefined {
  const world = World.start(game);
  while (world.steps < 130) world.step();
  // @ts-expect-error Only real types would notice.
  world.first(Comet)?.tail;
  return loadWorld(game, world.save()).first(Comet)?.x;
}`;

const PYTHON_BOT =
  "class Player:\n    def action(self, *sight):\n        return (True, False, False, True)\n";

/** What every way of installing must give a project. */
export async function expectWorkingInstall(project) {
  const node = (code) => run(project, "node", "--input-type=module", "--eval", code);
  const bin = join(project, "node_modules/.bin/cosmic");
  const cosmic = (...args) => run(project, bin, ...args);

  const everyEntry = entries.map(({ specifier }) => `import "${specifier}";`).join("\n");
  write(project, {
    "check/comet.ts": GAME,
    "check/all.ts": everyEntry,
    "check/player.py": PYTHON_BOT,
  });
  const options =
    "--strict --skipLibCheck --noUncheckedSideEffectImports --module nodenext --target es2022".split(
      " ",
    );
  await run(
    project,
    join(ROOT, "node_modules/.bin/tsc"),
    ...options,
    "check/comet.ts",
    "check/all.ts",
  );
  await node('import "./check/all.js"');
  expect(await node('import { fly } from "./check/comet.js"; console.log(fly())')).toMatch(
    /\b30\b/,
  );

  const played = JSON.parse(
    await cosmic(
      "run",
      "asteroids",
      "--seed",
      "1",
      "--steps",
      "600",
      "--record",
      "check/a.json",
      "--json",
    ),
  );
  expect(played).toMatchObject({ game: "asteroids", steps: 600 });
  expect(JSON.parse(await cosmic("replay", "check/a.json", "--json"))).toEqual(played);
  expect(
    JSON.parse(await cosmic("run", "./check/comet.ts", "--steps", "5", "--json")),
  ).toMatchObject({ game: "comet", steps: 5 });

  write(project, {
    "check/map.txt": await cosmic("warrior", "generate", "--seed", "1", "--preset", "basic"),
  });
  expect(await cosmic("warrior", "run", "check/map.txt", "--bot", "check/player.py")).toContain(
    "Cannot shoot due to low fuel",
  );
  expect(await cosmic("warrior", "leaderboard", "--bot", "greedy", "check/map.txt")).toMatch(
    /1\s+greedy/,
  );

  const server = await startServer(project, bin, "serve", "--port", "0");
  try {
    const page = await (await fetch(`${server.url}asteroids/`)).text();
    const script = await fetch(
      new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], `${server.url}asteroids/`),
    );
    expect([script.status, script.headers.get("content-type")]).toEqual([
      200,
      expect.stringContaining("javascript"),
    ]);
  } finally {
    await server.stop();
  }
}
