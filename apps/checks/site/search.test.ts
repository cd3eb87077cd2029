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
    ["collision", "Collisions"],
    ["entity", "Flyers"],
    ["desync", "Testing > Find a desync"],
    ["interpolation", "In a loop of your own > Interpolation"],
    ["tunnelling", "Collisions > Stop tunnelling"],
    ["itch.io", "Shipping your game > On itch.io"],
    ["World", "@cosmic/core > Classes > World"],
    ["Timer", "@cosmic/core > Classes > Timer"],
    ["Physics", "@cosmic/physics > Classes > Physics"],
  ])("for %s leads first to %s", async (word, section) => {
    await page.getByRole("searchbox").fill(word);
    const first = () => page.locator("a.result").first().getAttribute("aria-label");
    await expect.poll(first, { timeout: 15_000 }).toBe(section);
  });
});
