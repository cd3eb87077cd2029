import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launchChromium, type Site, serve } from "@cosmic/browser-testing";
import type { Artwork, Scene } from "@cosmic/render";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { PNG } from "pngjs";
import { build, defaultClientConditions } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { files } from "./artwork.ts";
import type { Showcase } from "./page/showcase.ts";

export { describeInBrowser } from "@cosmic/browser-testing";

export const KINDS = ["canvas", "pixi", "svg"] as const;
export type Kind = (typeof KINDS)[number];
export type Lab = ReturnType<typeof useLab>;
export type Picture = ReturnType<typeof decode>;

/** Every test runs under a policy that forbids eval, inline code and other hosts. */
const headers = { "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:" };

/** Builds and serves the page, and fails any test during which it logs an error. */
export function useLab() {
  let outDir: string;
  let site: Site;
  let browser: Browser;
  let shared: Page;
  let errors: string[] = [];

  /** A page of the test's own. */
  async function open(options: BrowserContextOptions = {}, prepare?: () => void) {
    const page = await browser.newPage({ viewport: { width: 400, height: 300 }, ...options });
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.location().url.includes("missing")) return;
      if (message.type() === "error" || /PixiJS|INVALID_/.test(message.text())) {
        errors.push(message.text());
      }
    });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(site.url);
    return page;
  }

  beforeAll(async () => {
    outDir = await mkdtemp(join(tmpdir(), "cosmic-renderers-"));
    await build({
      configFile: false,
      root: fileURLToPath(new URL("page", import.meta.url)),
      base: "./",
      logLevel: "error",
      resolve: { conditions: ["@cosmic/source", ...defaultClientConditions] },
      build: { outDir, emptyOutDir: true, minify: false },
    });
    for (const [name, content] of Object.entries(files))
      await writeFile(join(outDir, name), content);
    site = await serve(outDir, { headers });
    browser = await launchChromium();
    shared = await open();
  });

  afterEach(async () => {
    for (const context of browser.contexts()) {
      if (context !== shared.context()) await context.close();
    }
    const logged = errors;
    errors = [];
    expect(logged).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await site?.close();
    await rm(outDir, { recursive: true, force: true });
  });

  return {
    open,
    /** A scene from one renderer, at `ratio` pixels to its unit. Tests share the page and renderers. */
    async paint(kind: Kind | "vector" | "filters", scene: Scene | Showcase, ratio = 1) {
      const request = { kind, scene, ratio };
      return decode(await shared.evaluate((request) => window.paint(request), request));
    },
    /** The message with which some artwork fails to load. */
    failureOf: (artwork: Artwork) => shared.evaluate((file) => window.failureOf(file), artwork),
  };
}

export async function mount(page: Page, kind: Exclude<Kind, "svg">) {
  await page.evaluate(async (kind) => {
    window.renderer = await window.mount(kind);
  }, kind);
}

export async function show(page: Page, scene: Scene) {
  await page.evaluate((scene) => window.renderer.render(scene), scene);
}

/** What the user sees, in device pixels. */
export async function look(page: Page) {
  return decode((await page.screenshot()).toString("base64"));
}

function decode(base64: string) {
  const { width, height, data } = PNG.sync.read(Buffer.from(base64, "base64"));
  const at = (x: number, y: number) => {
    const start = 4 * (y * width + x);
    return `#${data.toString("hex", start, start + 3)}`;
  };
  /** The distinct colours within a rectangle. */
  const colors = (left = 0, top = 0, across = width, down = height) => {
    const found = new Set<string>();
    for (let y = top; y < top + down; y++)
      for (let x = left; x < left + across; x++) found.add(at(x, y));
    return [...found].sort();
  };
  const rgb = (x: number, y: number) => [...data.subarray(4 * (y * width + x)).subarray(0, 3)];
  return { width, height, data, at, rgb, colors };
}

/** How far two pictures differ in any channel of any pixel, from 0 to 255. */
export function difference(a: Picture, b: Picture) {
  return a.data.reduce((most, level, at) => Math.max(most, Math.abs(level - b.data[at]!)), 0);
}

/** The share of pixels in which two pictures differ by more than some levels. */
export function shareDiffering(a: Picture, b: Picture, levels: number) {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((k) => Math.abs(a.data[at + k]! - b.data[at + k]!) > levels)) count++;
  }
  return count / (a.width * a.height);
}
