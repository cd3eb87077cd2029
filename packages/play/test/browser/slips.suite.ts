import {
  button,
  click,
  describeInBrowser,
  PHONE,
  PHONE_SIDEWAYS,
  reload,
  stepsOf,
} from "@cosmic/browser-testing";
import { expect, it } from "vitest";
import { countDown, finish, frames, open, PATIENTLY, probeAfter, tap } from "./stage.ts";
import { start } from "./start.ts";

/** Mounts the probe with changes to its menu, and more options. */
async function mountWith(menu, options = {}, device = {}) {
  const page = await open("bare", device);
  await page.evaluate(
    ([menu, options]) => {
      const game = { ...window.game, menu: { ...window.game.menu, ...menu } };
      window.cosmic = window.mount(game, document.querySelector("main"), options);
    },
    [menu, options],
  );
  return page;
}

describeInBrowser("a player's slips", () => {
  it("the key that fires never presses Restart, and Enter does", async () => {
    const page = await start();
    await finish(page);
    await tap(page, "Space");
    expect(await button(page, "Restart").count()).toBe(1);
    await tap(page, "Enter");
    expect(await button(page, "Restart").count()).toBe(0);
  });

  it("the second half of a double tap does not reach the next screen", async () => {
    const page = await open("", PHONE);
    const tapOn = (name, isFirst) =>
      button(page, name).evaluate((target: HTMLElement, isFirst) => {
        const where = { bubbles: true, cancelable: true, clientX: 9, clientY: 9, detail: 1 };
        const down = new PointerEvent("pointerdown", { ...where, pointerType: "touch" });
        // A busy machine must not pull the two halves apart.
        Object.defineProperty(down, "timeStamp", { value: isFirst ? 0 : 150 });
        for (const event of [down, new MouseEvent("click", where)]) target.dispatchEvent(event);
      }, isFirst);
    await tapOn("Help", true);
    await tapOn("Back", false);
    expect(await button(page, "Back").count()).toBe(1);
    await button(page, "Back").tap();
    await button(page, "Start").waitFor();
  });

  it("Space presses the focused button, even where it also pauses", async () => {
    const page = await mountWith({ pauseKeys: ["Space"] });
    await click(page, "Start", "Pause", "Help");
    await tap(page, "Space");
    expect(await button(page, "Resume").count()).toBe(1);
  });

  it("Reset ends the wait for a key, and a key that fires never mutes", async () => {
    const page = await open();
    await click(page, "Controls", "Fire: Space", "Reset to defaults");
    await tap(page, "KeyB");
    await click(page, "Fire: Space");
    await tap(page, "KeyM");
    await click(page, "Back", "Start");
    await finish(page);
    await tap(page, "KeyM");
    expect(await button(page, "Mute").getAttribute("aria-pressed")).toBe("false");
  });

  it("a phone is told its own controls", async () => {
    const page = await open("", PHONE);
    await click(page, "Controls");
    await page.getByText("Fire button").waitFor();
  });

  it("the inspector steps with the keys that are held, and rewinds only as far as it can", async () => {
    const page = await start();
    await frames(page, 30);
    await click(page, "Pause");
    const saved = await stepsOf(page);
    await reload(page);
    await click(page, "Continue");
    await countDown(page);
    await page.keyboard.down("KeyD");
    await page.keyboard.press("F2");
    await click(page, "Freeze");
    const { turned } = await probeAfter(page);
    await click(page, "Step", "Step");
    expect((await probeAfter(page)).turned).toBe(turned + 2);
    expect(await page.getByRole("slider").getAttribute("min")).toBe(String(saved));
  });

  it("the log can be reached under the pause menu, and no thumb's button covers it", async () => {
    const page = await mountWith({ log: true }, {}, PHONE_SIDEWAYS);
    await click(page, "Start");
    await frames(page);
    await page.locator(".cosmic-thumbs").waitFor();
    await click(page, "Pause");
    await page.locator(".cosmic-thumbs").waitFor({ state: "hidden" });
    await page.getByRole("log").click();
    expect(await button(page, "Resume").count()).toBe(1);
  });

  it("the bar has the way home, and fills the screen", async () => {
    const page = await mountWith({}, { home: { label: "Home", href: "/" } });
    await click(page, "Start", "Full screen");
    const filling = () => page.evaluate(() => document.fullscreenElement?.className);
    await expect.poll(filling, PATIENTLY).toContain("cosmic-host");
    expect(await page.getByRole("link", { name: "Home" }).isVisible()).toBe(true);
  });
});
