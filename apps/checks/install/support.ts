import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { files, ROOT } from "../test/support/workspace.ts";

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
  await run(folder, "git", "config", "user.name", "Cosmic");
  await run(folder, "git", "config", "user.email", "cosmic@example.invalid");
  await run(folder, "git", "add", ".");
  await run(folder, "git", "commit", "--quiet", "--message=Copy");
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
        const address = /(?:http|ws):\/\/(?:127\.0\.0\.1|localhost):\d+\/?/.exec(printed);
        if (address) resolve(address[0]);
      });
    }
    closed.then(() => reject(new Error(`the server stopped:\n${printed}`)));
  });
  return { url, stop: () => server.kill() && closed };
}
