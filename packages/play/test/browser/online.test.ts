import { join } from "node:path";
import {
  button,
  click,
  describeInBrowser,
  download,
  reload,
  stepsOf,
  useBuiltSite,
} from "@cosmic/browser-testing";
import { Playback } from "@cosmic/core";
import { serveRelay } from "@cosmic/net/relay";
import { expect, onTestFinished, test } from "vitest";
import { tally } from "./online-page/tally.ts";

const PATIENTLY = { timeout: 120_000 };

const scoreOf = (page, player) => page.evaluate((who) => window.cosmic.world.score(who), player);
const statusOf = (page) => page.locator(".cosmic-status").textContent();

/** Holds Space until another page has seen the score rise. */
async function score(page, player, witness) {
  const before = await scoreOf(witness, player);
  await page.keyboard.down("Space");
  await expect.poll(() => scoreOf(witness, player), PATIENTLY).toBeGreaterThan(before + 60);
  await page.keyboard.up("Space");
}

/** Playwright keeps every page visible, so this does what hiding does: it says so, and gives no frames. */
function setHidden(page, isHidden: boolean) {
  return page.evaluate((hidden) => {
    if (hidden) {
      window.ownFrames = window.requestAnimationFrame;
      window.requestAnimationFrame = (frame) => Object.assign(window, { owed: frame }) && 0;
    } else {
      window.requestAnimationFrame = window.ownFrames;
      requestAnimationFrame(window.owed);
    }
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

describeInBrowser("online play", () => {
  const site = useBuiltSite(join(import.meta.dirname, "online-page"));
  // The relay is on another port, which the site's policy would forbid.
  const open = (path: string) => site.open(path, { bypassCSP: true });

  async function startRelay() {
    const relay = await serveRelay({ port: 0 });
    onTestFinished(() => relay.close());
    return relay;
  }

  test("two pages play a game through, with a reload and a hidden tab on the way", async () => {
    const relay = await startRelay();
    const ada = await open(`?relay=${relay.url}`);
    const fetched = () =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join();
    expect(await ada.evaluate(fetched)).not.toContain("/online-");
    await click(ada, "Play online");
    await button(ada, "Copy link").waitFor();
    expect(await ada.locator(":focus").innerText()).toBe("Copy link");
    await ada.getByLabel("Your name").pressSequentially("<b>Ada</b>");
    expect(await ada.evaluate(fetched)).toContain("/online-");
    const link = await ada.getByLabel("Link", { exact: true }).inputValue();
    expect(link).toMatch(/[?&]room=\w{28}$/);

    const bo = await open(new URL(link).search);
    await click(ada, "Start");
    await expect.poll(() => stepsOf(bo), PATIENTLY).toBeGreaterThan(0);
    await score(ada, 0, bo);
    await score(bo, 1, ada);

    await reload(bo);
    await expect.poll(() => statusOf(bo), PATIENTLY).toMatch(/^You are player 2 · Ping/);
    await score(bo, 1, ada);

    await setHidden(ada, true);
    await ada.waitForFunction(() => window.owed, undefined, { polling: 50 });
    const frozenAt = await stepsOf(ada);
    await expect.poll(() => stepsOf(bo), PATIENTLY).toBeGreaterThan(frozenAt + 120);
    expect(await stepsOf(ada)).toBe(frozenAt);
    await setHidden(ada, false);
    await score(ada, 0, bo);

    await bo.keyboard.down("KeyX");
    for (const page of [ada, bo]) await page.getByText("Stopped").waitFor();
    await bo.keyboard.up("KeyX");
    await bo.getByText("<b>Ada</b>").waitFor();
    const replays = [];
    for (const page of [ada, bo]) {
      await click(page, "Saves and replays");
      replays.push((await download(page, "Download replay")).text);
      await click(page, "Back");
    }
    expect(replays[1]).toBe(replays[0]);
    const playback = new Playback(tally, replays[0]);
    playback.seek(playback.lastStep);
    expect(playback.world.hash()).toBe(await bo.evaluate(() => window.cosmic.world.hash()));

    for (const page of [ada, bo]) await click(page, "Rematch");
    await expect.poll(() => scoreOf(ada, 0), PATIENTLY).toBe(0);
    await relay.close();
    await bo.getByText("The relay has shut down").waitFor();
    await click(bo, "Leave");
    await button(bo, "Play online").waitFor();
    expect(bo.url()).not.toContain("room=");
    await ada.getByText("The relay has shut down").waitFor();
    expect(site.errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining("shut down")));
  });

  test("a link to a room that has gone says so", async () => {
    const page = await open(`?relay=${(await startRelay()).url}&room=yesterday`);
    await page.getByText("That room has gone").waitFor();
    expect(site.errors.splice(0)).toHaveLength(1);
  });
});
