import { fileURLToPath } from "node:url";
import { type OpenOptions, useBuiltSite } from "@cosmic/browser-testing";
import type { Page } from "playwright-core";

const site = useBuiltSite(fileURLToPath(new URL("page", import.meta.url)));

/** What pages have logged as errors. A test fails unless it takes its own out. */
export const { errors } = site;

/** Opens the page that hosts the probe game. Its frames come only when a test asks for them. */
export function open(query = "", { prepare = () => {}, ...options }: OpenOptions = {}) {
  return site.open(`?${query}`, { ...options, prepare: `(${holdFrames})(); (${prepare})()` });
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

/** Lets the countdown run out, once it has begun. */
export async function countDown(page: Page) {
  await page.getByRole("timer").waitFor();
  await frames(page, 9, 4);
}

/** Gives up, and waits until the ending can be left. */
export async function finish(page: Page) {
  await tap(page, "KeyQ");
  await frames(page, 15, 10);
}

/** For `expect.poll`, which would otherwise give up after a second on a busy machine. */
export const PATIENTLY = { timeout: 60_000 };
