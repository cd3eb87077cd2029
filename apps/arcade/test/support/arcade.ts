import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium, type Site, serve } from "./chromium.ts";

/** Every page runs under a policy that forbids eval, inline code, inline styles and other hosts. */
const headers = { "Content-Security-Policy": "default-src 'self'" };

const dist = process.env.ARCADE_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 800, height: 360 } };

export interface OpenOptions extends BrowserContextOptions {
  /** Runs in the page before its own scripts, and again after a reload. */
  prepare?: (() => void) | string;
}

/**
 * Serves the built arcade, or another folder, to one browser. Each page has its own storage.
 * A test fails if its page logs an error, unless the test takes that out of `errors`.
 */
export function useArcade(folder: () => string | Promise<string> = builtArcade) {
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

function builtArcade() {
  if (existsSync(join(dist, "index.html"))) return dist;
  throw new Error(`There is no arcade in ${dist}: run "npm run build" first.`);
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

/** Clicks buttons, one after another. */
export async function click(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).last().click();
}

export async function reload(page: Page) {
  await page.reload();
  await page.evaluate(() => window.cosmic.ready);
}

export function stepsOf(page: Page) {
  return page.evaluate(() => window.cosmic.world!.steps);
}

/** Clicks a button, and gives the name and text of the file that it downloads. */
export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  const chunks = await (await file.createReadStream()).toArray();
  return { name: file.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}

/** Clicks a button, and answers its file picker. */
export async function upload(page: Page, name: string, text: string, fileName = "game.json") {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), click(page, name)]);
  await picker.setFiles({ name: fileName, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Drops a file on the game. */
export async function drop(page: Page, text: string, fileName = "game.json") {
  const dataTransfer = await page.evaluateHandle(
    ([text, fileName]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], fileName));
      return transfer;
    },
    [text, fileName],
  );
  await page.dispatchEvent(".cosmic-host", "drop", { dataTransfer });
}
