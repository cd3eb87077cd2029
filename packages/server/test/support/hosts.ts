import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveHost } from "@cosmic/server";
import { onTestFinished } from "vitest";

export const PATIENTLY = { timeout: 90_000, interval: 20 };

export function sourceOf(name: string, module = "games.js") {
  return { url: new URL(module, import.meta.url).href, name };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "cosmic-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Asks a host something, and gives the status beside the answer's fields. */
export async function ask(url: string, { token = "", body = undefined, headers = {} } = {}) {
  const response = await fetch(url, {
    method: body === undefined ? "GET" : "POST",
    body,
    headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
  });
  return { ...(await response.json()), code: response.status };
}

/** A host in this process, for the length of a test. */
export async function startHost(name: string, options = {}) {
  const entries = [];
  const data = options.data ?? scratchFolder();
  const log = (entry) => entries.push(entry);
  const host = await serveHost({ game: sourceOf(name), port: 0, log, ...options, data });
  onTestFinished(() => host.close());
  return Object.assign(host, { data, entries, port: Number(new URL(host.url).port) });
}

/** A host in a process of its own, which a test can kill. */
export async function spawnHost(name: string, options = {}) {
  const script = join(import.meta.dirname, "host-process.js");
  const given = JSON.stringify({ game: sourceOf(name), port: 0, ...options });
  const child = spawn(process.execPath, [script, given]);
  const exited = once(child, "close");
  const host = {
    child,
    url: "",
    port: 0,
    log: "",
    kill: (signal = "SIGKILL") => {
      child.kill(signal);
      return exited;
    },
  };
  onTestFinished(async () => void (await host.kill()));
  child.stderr.on("data", (text) => {
    host.log += text;
  });
  const failed = exited.then(() => Promise.reject(new Error(host.log)));
  const [line] = await Promise.race([once(child.stdout, "data"), failed]);
  host.url = String(line).trim();
  host.port = Number(new URL(host.url).port);
  return host;
}
