import { join } from "node:path";
import {
  button,
  click,
  describeInBrowser,
  download,
  reload,
  stepsOf,
  thinFrames,
  useBuiltSite,
} from "@cosmic/browser-testing";
import { slowLinkTo } from "@cosmic/browser-testing/slow-link";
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
  const open = (path: string) => site.open(path, { bypassCSP: true, prepare: thinFrames });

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

  test("a second tab is a second player only on purpose, and keeps its seat through a cut", async () => {
    const link = await slowLinkTo(Number(new URL((await startRelay()).url).port));
    onTestFinished(link.close);
    const ada = await open(`?relay=ws://127.0.0.1:${link.port}`);
    await click(ada, "Play online");
    await button(ada, "Copy link").waitFor();
    const joinInNewTab = async () => {
      const opened = ada.context().waitForEvent("page");
      await ada.evaluate(() => void window.open(location.href, "_blank", "noopener"));
      const tab = await opened;
      await click(tab, "Join as another player");
      return tab;
    };
    const first = await joinInNewTab();
    await click(ada, "Start");
    await expect.poll(() => statusOf(first), PATIENTLY).toMatch(/^You are player 2/);
    await first.close();
    await expect.poll(() => statusOf(ada), PATIENTLY).toContain("Player 2 is away");
    const bo = await joinInNewTab();
    await expect.poll(() => statusOf(bo), PATIENTLY).toMatch(/^You are player 2/);

    const inspector = ada.getByRole("region", { name: "Inspector" });
    await ada.keyboard.press("F2");
    await score(bo, 1, ada);
    expect(await inspector.count()).toBe(0);
    await ada.keyboard.down("KeyX");
    await ada.getByText("Stopped").waitFor();
    await ada.keyboard.up("KeyX");
    await ada.keyboard.press("F2");
    await inspector.waitFor();
    link.cut();
    for (const page of [ada, bo]) await click(page, "Rematch");
    await inspector.waitFor({ state: "detached" });
  });

  test("in another site's iframe, a dead room offers a new one, whose link can be copied", async () => {
    const page = await open("");
    const dead = `${page.url()}?relay=${(await startRelay()).url}&room=yesterday`;
    await page.goto(page.url().replace("127.0.0.1", "localhost"));
    await page.setContent(`<input><iframe width=700 height=500 src="${dead}"></iframe>`);
    const frame = page.frameLocator("iframe");
    await frame.getByText("That room has gone").waitFor();
    await click(frame, "Make a new room", "Copy link");
    await frame.getByText("The link has been copied.").first().waitFor();
    await page.locator("input").press("ControlOrMeta+V");
    expect(await page.locator("input").inputValue()).toMatch(/&room=\w{28}$/);
    expect(site.errors.splice(0)).toEqual([expect.stringContaining("has gone")]);
  });
});
