import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { build, defaultClientConditions } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium, type Site, serve } from "./chromium.ts";

/** Every page runs under a policy that forbids eval, inline code, inline styles and other hosts. */
const headers = { "Content-Security-Policy": "default-src 'self'" };

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 800, height: 360 } };

/** Gives a page twenty frames a second. Drawing them all in software is most of a real-time test's cost. */
export function thinFrames() {
  const request = window.requestAnimationFrame;
  const waiting = new Map();
  let requests = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  let last = 0;
  request(function frame(now) {
    request(frame);
    if (now - last < 45) return;
    last = now;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  });
}

export interface OpenOptions extends BrowserContextOptions {
  /** Runs in the page before its own scripts, and again after a reload. */
  prepare?: (() => void) | string;
}

/**
 * Serves a folder to one browser. Each page has its own storage.
 * A test fails if its page logs an error, unless the test takes that out of `errors`.
 */
export function useSite(folder: () => string | Promise<string>) {
  let site: Site;
  let browser: Browser;
  const errors: string[] = [];

  beforeAll(async () => {
    site = await serve(await folder(), { headers });
    browser = await launchChromium();
  });

  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(errors.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  /** Opens a path such as `"asteroids/?seed=1"`, and waits for its first menu. */
  async function open(path: string, { prepare, ...options }: OpenOptions = {}) {
    const page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...options });
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    if (prepare) await page.addInitScript(prepare);
    await page.goto(site.url + path);
    await page.evaluate(() => window.cosmic?.ready);
    return page;
  }

  return { open, errors };
}

/** Like {@link useSite}, for a page that is first built from source. `root` has its `index.html`. */
export function useBuiltSite(root: string) {
  let outDir: string;
  afterAll(() => rm(outDir, { recursive: true, force: true }));
  return useSite(async () => {
    outDir = await mkdtemp(join(tmpdir(), "cosmic-site-"));
    await build({
      configFile: false,
      root,
      base: "./",
      logLevel: "error",
      resolve: { conditions: ["@cosmic/source", ...defaultClientConditions] },
      build: { outDir, emptyOutDir: true },
    });
    return outDir;
  });
}
