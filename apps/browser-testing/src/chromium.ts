import { accessSync, constants } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import sirv from "sirv";

/** The headless shell comes first: it is the same engine, and opens a page in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

export const HOW_TO_GET_ONE =
  "install Chromium or Chrome (on Debian: apt install chromium) and put it on PATH, " +
  "or set CHROME_PATH to its executable";

/** Tests need nothing from the network, so the browser is kept from calling home. */
const QUIET = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The browser that CHROME_PATH names, or else the first on PATH. */
export function findChromium(env = process.env): string | undefined {
  if (env.CHROME_PATH) {
    if (isExecutable(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is "${env.CHROME_PATH}", which is not an executable file.`);
  }
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(
    isExecutable,
  );
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** A headless browser with software WebGL. The caller closes it. */
export function launchChromium(flags: string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`No browser was found: ${HOW_TO_GET_ONE}.`);
  return chromium.launch({ executablePath, args: [...QUIET, ...flags] });
}

export interface Site {
  /** Where the folder is served, ending in a slash. */
  url: string;
  close(): Promise<void>;
}

/**
 * Serves a folder on loopback. It lies under a sub-path and nothing else is served, so a page
 * that assumes it is at the root fails.
 */
export async function serve(
  folder: string,
  { base = "/some/sub/path/", headers = {} as Record<string, string> } = {},
): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!request.url?.startsWith(base)) return notFound(request.url, response);
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}

/** Browsers ask for an icon unprompted, and would log an error that is not the page's. */
function notFound(url: string | undefined, response: ServerResponse): void {
  response.writeHead(url === "/favicon.ico" ? 204 : 404).end();
}
