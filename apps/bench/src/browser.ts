import { gzipSync } from "node:zlib";
import { findChromium, launchChromium, serve } from "@cosmic/browser-testing/chromium";
import type { Page } from "playwright-core";
import { buildPage } from "./pages.ts";
import { printTable } from "./table.ts";
import { median } from "./timing.ts";

const SIZE_BUDGET = 85_000;

async function visit<Result>(
  folder: string,
  use: (page: Page, url: string) => Promise<Result>,
): Promise<Result> {
  const [site, browser] = await Promise.all([serve(folder), launchChromium()]);
  try {
    return await use(await browser.newPage({ viewport: { width: 600, height: 600 } }), site.url);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

export function drawing(): Promise<void> {
  return timeFrames("drawing", "10,000 moving shapes");
}

export function lights(): Promise<void> {
  return timeFrames("lights", "40 × 40 tiles");
}

async function timeFrames(pageName: string, heading: string): Promise<void> {
  if (!findChromium()) {
    console.log("Skipped: there is no Chromium or Chrome on PATH or in CHROME_PATH.\n");
    return;
  }
  const times = await visit((await buildPage(pageName)).folder, async (page, url) => {
    await page.goto(url);
    return page.evaluate<Record<string, number[]>>("measure()");
  });
  const rows = Object.entries(times).map(([name, frames]) => [name, median(frames)]);
  printTable([heading, "JavaScript ms a frame"], rows);
}

/** Counts what a browser really fetches, so that nothing can hide in a chunk loaded at start-up. */
export async function size(): Promise<void> {
  const { folder, chunks } = await buildPage("minimal");
  const fetched = await visit(folder, async (page, url) => {
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url().slice(url.length)));
    await page.goto(url);
    await page.getByRole("button", { name: "Start", exact: true }).click();
    await page.waitForFunction("mounted.world.steps > 30");
    return requests;
  });
  const zipped = (some: typeof chunks): number =>
    some.reduce((total, { code }) => total + gzipSync(code, { level: 9 }).length, 0);
  const toPlay = zipped(chunks.filter(({ fileName }) => fetched.includes(fileName)));
  printTable(
    ["A minimal game", "kB gzipped"],
    [
      ["Fetched to start and play", toPlay / 1000],
      ["With all that loads on demand", zipped(chunks) / 1000],
    ],
  );
  if (toPlay > SIZE_BUDGET) throw new Error(`${toPlay} bytes is over the budget of ${SIZE_BUDGET}`);
}
