import asteroids from "@cosmic/asteroids";
import { button, click, describeInBrowser, download, PHONE, reload } from "@cosmic/browser-testing";
import { Playback } from "@cosmic/core";
import craterRally from "@cosmic/crater-rally";
import ionPuzzler from "@cosmic/ion-puzzler";
import lunarLander from "@cosmic/lunar-lander";
import moonCaves from "@cosmic/moon-caves";
import warrior from "@cosmic/warrior";
import type { Page } from "playwright-core";
import { preview } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { useArcade } from "./support/arcade.ts";

const GAMES = {
  asteroids,
  "cosmic-warrior": warrior,
  "crater-rally": craterRally,
  "ion-puzzler": ionPuzzler,
  "lunar-lander": lunarLander,
  "moon-caves": moonCaves,
};

const scriptsOf = (page: Page) =>
  page.evaluate(() =>
    performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js")),
  );

const usesWebGl = (page: Page) =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => !canvas.getContext("2d"));

it("sends a game's address without its slash to the game, in the server that `npm start` runs", async () => {
  const root = `${import.meta.dirname}/..`;
  const server = await preview({
    root,
    logLevel: "error",
    preview: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  const [front] = server.resolvedUrls!.local;
  const response = await fetch(`${front}asteroids?seed=7`);
  expect([response.status, response.url]).toEqual([200, `${front}asteroids/?seed=7`]);
});

describeInBrowser("the built arcade", () => {
  const { open } = useArcade();

  it("lists the games on a phone, with pictures and no script, and Quit comes back", async () => {
    const page = await open("", PHONE);
    const front = page.url();
    const cards = page.getByRole("listitem").getByRole("link");
    const links = await cards.evaluateAll((links) =>
      links.map((link) => link.getAttribute("href")),
    );
    expect(links).toEqual(
      [...Object.keys(GAMES), "bellwether", "last-lantern"].sort().map((name) => `${name}/`),
    );
    const widths = await cards
      .locator("img")
      .evaluateAll((images) => images.map((image) => image.naturalWidth));
    expect(widths.filter((width) => width > 100)).toHaveLength(links.length);
    expect(await scriptsOf(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await cards.last().click();
    await button(page, "Quit").waitFor();
    expect(await usesWebGl(page)).toBe(true);
    await click(page, "Quit");
    await page.waitForURL(front);
  });

  it.each(Object.entries(GAMES))(
    "plays %s, records it for Node, and continues it",
    async (name, game) => {
      const page = await open(`${name}/?seed=7&renderer=canvas`);
      expect(await usesWebGl(page)).toBe(false);
      await click(page, "Start");
      await page.keyboard.down("ArrowRight");
      await page.keyboard.press("Enter");
      await page.waitForFunction(() => window.cosmic.world.time > 0.3);
      await page.keyboard.press("Escape");
      const hash = await page.evaluate(() => window.cosmic.world.hash());

      await click(page, "Saves and replays");
      const playback = new Playback(game, (await download(page, "Download replay")).text);
      playback.seek(playback.lastStep);
      expect([playback.world.seed, playback.world.hash()]).toEqual([7, hash]);

      await reload(page);
      // Read as the menu goes, before any frame has stepped the world.
      const continued = await button(page, "Continue").evaluate(async (button: HTMLElement) => {
        const changes = { childList: true, subtree: true };
        await new Promise((gone) => {
          new MutationObserver(() => button.isConnected || gone(true)).observe(document, changes);
          button.click();
        });
        return window.cosmic.world.hash();
      });
      expect(continued).toBe(hash);
    },
  );

  it("refuses a seed that is not one", async () => {
    const page = await open("asteroids/?seed=<b>x");
    expect(await page.locator("main").innerText()).toMatch(/expected a whole number.*"<b>x"/);
  });

  it("moves as many bodies as the swarm's slider asks for, and times them", async () => {
    const page = await open("swarm/?renderer=canvas");
    await page.getByRole("slider").fill("1000");
    await page.getByText("1,000", { exact: true }).waitFor();
    const figures = await page.locator("b").allInnerTexts();
    expect(figures.map(Number).filter((figure) => figure > 0)).toHaveLength(3);
  });
});
