import { join } from "node:path";
import { describeInBrowser, launchChromium, serve } from "@cosmic/browser-testing";
import { afterAll, beforeAll, expect, it } from "vitest";
import { ROOT } from "../test/support/workspace.ts";

describeInBrowser("the search of the site that `npm run docs` built", () => {
  let site, browser, page;

  beforeAll(async () => {
    site = await serve(join(ROOT, "docs/.vitepress/dist"), { base: "/" });
    browser = await launchChromium();
    page = await browser.newPage();
    await page.goto(`${site.url}glossary.html`, { waitUntil: "networkidle" });
    await page.getByRole("button", { name: "Search" }).click();
  });

  afterAll(() => Promise.all([browser.close(), site.close()]));

  it.each([
    ["collision", "/contacts.html"],
    ["entity", "/flyers.html"],
    ["desync", "/testing.html#find-a-desync"],
    ["interpolation", "/own-loop.html#interpolation"],
    ["tunnelling", "/contacts.html#stop-tunnelling"],
    ["itch.io", "/shipping.html"],
    ["World", "/api/@cosmic.core.html#api-world"],
    ["Timer", "/api/@cosmic.core.html#api-timer"],
    ["RigidBody", "/api/@cosmic.physics.html#api-rigidbody"],
  ])("for %s leads first to %s", async (word, address) => {
    await page.getByRole("searchbox").fill(word);
    const first = () => page.locator("a.result").first().getAttribute("href");
    await expect.poll(first, { timeout: 15_000 }).toContain(address);
  });
});
