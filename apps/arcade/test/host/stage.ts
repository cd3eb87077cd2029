import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { build, defaultClientConditions } from "vite";
import { afterAll } from "vitest";
import { type OpenOptions, useArcade } from "../support/arcade.ts";

/** Builds a page that hosts the probe game. Its frames come only when a test asks for them. */
export function useStage() {
  let outDir: string;
  const { open, errors } = useArcade(async () => {
    outDir = await mkdtemp(join(tmpdir(), "cosmic-host-"));
    await build({
      configFile: false,
      root: fileURLToPath(new URL("page", import.meta.url)),
      base: "./",
      logLevel: "error",
      resolve: { conditions: ["@cosmic/source", ...defaultClientConditions] },
      build: { outDir, emptyOutDir: true },
    });
    return outDir;
  });
  afterAll(() => rm(outDir, { recursive: true, force: true }));

  return {
    errors,
    open: (query = "", { prepare = () => {}, ...options }: OpenOptions = {}) =>
      open(`?${query}`, { ...options, prepare: `(${holdFrames})(); (${prepare})()` }),
  };
}

function holdFrames() {
  const waiting = new Map();
  let [requests, now] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.framesWaiting = () => waiting.size;
  window.runFrames = (count = 1, hertz = 60) => {
    // The host cuts a frame short when the machine is slow, which a test must not depend on.
    const { now: realNow } = performance;
    const frozen = performance.now();
    performance.now = () => frozen;
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / hertz;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    }
    performance.now = realNow;
  };
}

export function frames(page: Page, count = 1, hertz = 60) {
  return page.evaluate(([count, hertz]) => window.runFrames(count, hertz), [count, hertz]);
}

/** Runs some frames, and gives a player's probe. */
export async function probeAfter(page: Page, count = 1, player = 0) {
  await frames(page, count);
  return page.evaluate((player) => ({ ...window.probes()[player] }), player);
}

export function hashOf(page: Page) {
  return page.evaluate(() => window.cosmic.world.hash());
}

/** Presses a key for a step. */
export async function tap(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 2);
  }
}

/** Gives up, and waits for the ending. */
export async function finish(page: Page) {
  await tap(page, "KeyQ");
  await frames(page, 40);
}

/** For `expect.poll`, which would otherwise give up after a second on a busy machine. */
export const PATIENTLY = { timeout: 60_000 };
