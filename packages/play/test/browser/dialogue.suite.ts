import { click, describeInBrowser, PHONE } from "@cosmic/browser-testing";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { frames, open, tap } from "./stage.ts";

async function talk(options = {}) {
  const page = await open("game=quietTwin", options);
  await click(page, "Start");
  await frames(page, 2);
  await tap(page, "KeyN");
  return page;
}

async function picksOf(page: Page) {
  await frames(page, 30);
  return page.evaluate(() => window.cosmic.world.snapshot().flyers[0].fields.picks.trim());
}

const spoken = (page: Page) => page.locator("[aria-live=polite]").allTextContents();

describeInBrowser("dialogue", () => {
  it("is told to a screen reader as text, and Escape closes it before it pauses", async () => {
    const page = await talk();
    expect(await spoken(page)).toEqual(["Mara: <b>Hello</b>.", ""]);
    await page.getByRole("group", { name: "Choices" }).getByText("Next").dispatchEvent("click");
    await frames(page, 2);
    await tap(page, "ArrowDown");
    expect(await spoken(page)).toEqual(["Your name?", "Leave, 2 of 2"]);
    await tap(page, "Escape");
    expect([await picksOf(page), await page.getByRole("dialog").count()]).toEqual([
      "next leave",
      0,
    ]);
    await tap(page, "Escape");
    await page.getByRole("button", { name: "Resume" }).first().waitFor();
  });

  it("takes text from an input method, and the game's keys are only letters meanwhile", async () => {
    const page = await talk();
    await tap(page, "Enter");
    await frames(page, 30);
    await tap(page, "Enter", "KeyP", "KeyS");
    const devTools = await page.context().newCDPSession(page);
    const composing = { text: "にほ", selectionStart: 2, selectionEnd: 2 };
    await devTools.send("Input.imeSetComposition", composing);
    await devTools.send("Input.insertText", { text: "日本" });
    await tap(page, "Enter");
    expect(await picksOf(page)).toBe("next ps日本");
    await tap(page, "KeyN");
    expect((await spoken(page))[0]).toMatch(/^Mara/);
  });

  it("on a phone goes on at a tap, and a tap puts the focus in the text field", async () => {
    const page = await talk(PHONE);
    const picture = page.locator(".cosmic-picture");
    await picture.tap();
    await frames(page, 30);
    await picture.tap();
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Your name?");
    await page.getByRole("button", { name: "OK" }).tap();
    expect(await picksOf(page)).toBe("next Wren");
  });
});
