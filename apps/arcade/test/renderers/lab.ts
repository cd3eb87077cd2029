import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Scene } from "@cosmic/render";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { build, defaultClientConditions } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium, type Site, serve } from "../support/chromium.ts";

export type Kind = "canvas" | "pixi" | "svg";

/** Every test runs under a policy that forbids eval, inline code and other hosts. */
const headers = { "Content-Security-Policy": "default-src 'self'" };

/** Builds and serves the page, and fails any test during which it logs an error. */
export function useLab() {
  let outDir: string;
  let site: Site;
  let browser: Browser;
  let errors: string[] = [];

  beforeAll(async () => {
    outDir = await mkdtemp(join(tmpdir(), "cosmic-renderers-"));
    await build({
      configFile: false,
      root: fileURLToPath(new URL("page", import.meta.url)),
      base: "./",
      logLevel: "error",
      resolve: { conditions: ["@cosmic/source", ...defaultClientConditions] },
      build: { outDir, emptyOutDir: true },
    });
    site = await serve(outDir, { headers });
    browser = await launchChromium();
  });

  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    const logged = errors;
    errors = [];
    expect(logged).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await site?.close();
    await rm(outDir, { recursive: true, force: true });
  });

  return async function open(options: BrowserContextOptions = {}, prepare?: () => void) {
    const page = await browser.newPage({ viewport: { width: 400, height: 300 }, ...options });
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" || /PixiJS|INVALID_/.test(message.text())) {
        errors.push(message.text());
      }
    });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(site.url);
    return page;
  };
}

export async function mount(page: Page, kind: Kind) {
  await page.evaluate(async (kind) => {
    window.renderer = await window.mount(kind);
  }, kind);
}

export async function show(page: Page, scene: Scene) {
  await page.evaluate((scene) => window.renderer.render(scene), scene);
}

/** What the user sees, in device pixels. The browser decodes its own screenshot. */
export async function look(page: Page) {
  const png = (await page.screenshot()).toString("base64");
  const { width, height, base64 } = await page.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d")!;
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const base64 = btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
    return { width, height, base64 };
  }, png);
  const data = Buffer.from(base64, "base64");
  const at = (x: number, y: number) => {
    const start = 4 * (y * width + x);
    return `#${data.toString("hex", start, start + 3)}`;
  };
  return { width, height, data, at };
}
