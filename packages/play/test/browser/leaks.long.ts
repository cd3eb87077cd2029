import { click, describeInBrowser, stepsOf } from "@cosmic/browser-testing";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { open } from "./stage.ts";

async function census(page: Page) {
  await page.requestGC();
  const session = await page.context().newCDPSession(page);
  const { jsEventListeners, nodes } = await session.send("Memory.getDOMCounters");
  const held = await page.evaluate(() => [
    document.adoptedStyleSheets.length,
    window.framesWaiting(),
  ]);
  return { jsEventListeners, nodes, held };
}

describeInBrowser("a page", () => {
  it("leaves nothing behind after 50 mounts, finished or not", async () => {
    const page = await open("game=bots");
    const cycle = (times: number) =>
      page.evaluate(async (times) => {
        for (let time = 0; time < times; time++) {
          window.cosmic.unmount();
          const abandoned = window.mountAgain();
          window.cosmic.unmount();
          await Promise.all([abandoned, window.mountAgain()]);
          document.querySelector<HTMLElement>(".cosmic-main").click();
          window.runFrames(2);
        }
        window.cosmic.unmount();
      }, times);
    await cycle(2);
    const early = await census(page);
    await cycle(50);
    expect(await census(page)).toEqual({ ...early, held: [0, 0] });
    expect(await page.locator("main").innerHTML()).toBe("");
  });

  it("holds no more of the page after ten minutes of play than after one", async () => {
    const page = await open("game=bots", { viewport: { width: 200, height: 150 } });
    await click(page, "Start");
    const play = (minutes: number) =>
      page.evaluate((minutes) => {
        for (let quarter = 0; quarter < 240 * minutes; quarter++) {
          for (const type of ["keydown", "keyup"])
            dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
          window.runFrames(1, 4);
        }
      }, minutes);
    await click(page, "Mute");
    await play(1);
    const early = await census(page);
    await play(9);
    expect(await stepsOf(page)).toBeGreaterThan(35_900);
    expect(await census(page)).toEqual(early);
  });
});
