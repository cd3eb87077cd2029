import { join } from "node:path";
import { click, describeInBrowser, thinFrames, useBuiltSite } from "@cosmic/browser-testing";
import { slowLinkTo } from "@cosmic/browser-testing/slow-link";
import { serveRelay } from "@cosmic/net/relay";
import { expect, onTestFinished, test } from "vitest";

describeInBrowser("online", () => {
  const site = useBuiltSite(join(import.meta.dirname, "page"));
  // The relay is on another port, which the site's policy would forbid.
  const options = { bypassCSP: true, viewport: { width: 400, height: 300 }, prepare: thinFrames };

  test("three pages race a lap over a slow link, one of them dropping in", async () => {
    const relay = await serveRelay({ port: 0 });
    onTestFinished(() => relay.close());
    const link = await slowLinkTo(Number(new URL(relay.url).port));
    onTestFinished(() => link.close());

    const ada = await site.open(`?relay=ws://127.0.0.1:${link.port}`, options);
    await click(ada, "Play online");
    await ada.getByLabel("Your name").fill("Ada");
    const invitation = new URL(await ada.getByLabel("Link", { exact: true }).inputValue()).search;
    const bo = await site.open(invitation, options);
    await bo.getByLabel("Your name").fill("Boris");
    await ada.getByText("Boris").waitFor();
    await click(ada, "Start");
    for (const page of [ada, bo]) await page.waitForFunction(() => window.cosmic.world?.steps > 0);
    const late = await site.open(invitation, options);
    await late.getByText(/You are player 3/).waitFor();

    const pages = [ada, bo, late];
    for (const page of pages) {
      // Muted, since synthesising the engines takes time too.
      await page.keyboard.press("KeyM");
      await page.keyboard.down("ArrowRight");
      await page.keyboard.down("Space");
    }
    const results = [];
    for (const page of pages) {
      const title = await page
        .getByText(/ wins$/)
        .first()
        .innerText({ timeout: 120_000 });
      const world = await page.evaluate(() => {
        const { world } = window.cosmic;
        const scores = [0, 1, 2, 3].map((player) => world.score(player));
        return { hash: world.hash(), names: world.seats.map(({ name }) => name), scores };
      });
      results.push({ title, ...world });
    }
    const [{ title, names, scores }] = results;
    expect(results).toEqual(Array(3).fill(results[0]));
    expect(names.slice(0, 2)).toEqual(["Ada", "Boris"]);
    expect(scores.toSorted((one, other) => other - one)).toEqual([10, 8, 6, 0]);
    expect(title.toLowerCase()).toBe(`${names[scores.indexOf(10)]} wins`.toLowerCase());
  });
});
