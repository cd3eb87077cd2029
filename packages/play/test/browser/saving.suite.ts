import {
  button,
  click,
  describeInBrowser,
  download,
  drop,
  reload,
  stepsOf,
  upload,
} from "@cosmic/browser-testing";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { countDown, errors, finish, frames, hashOf, open, probeAfter, tap } from "./stage.ts";

const stored = (page: Page) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.includes(":game:") ? text : [])),
  );

async function playAWhile(page: Page) {
  await click(page, "Start");
  await tap(page, "Space", "KeyD");
  await frames(page, 200);
  await tap(page, "Space");
}

async function visit(page: Page, query: string) {
  await page.goto(new URL(`?${query}`, page.url()).href);
  await page.evaluate(() => window.cosmic.ready);
}

describeInBrowser("the host's saves and replays", () => {
  it("continues after a reload, but not once the game has ended", async () => {
    const page = await open();
    await playAWhile(page);
    const hash = await hashOf(page);
    await reload(page);
    await page.getByText(/^Solo · 0:03 · Score 2 · /).waitFor();
    await click(page, "Continue");
    await page.getByRole("timer").waitFor();
    await frames(page, 30);
    expect(await hashOf(page)).toBe(hash);
    await countDown(page);
    await finish(page);
    await page.getByText("New high score").waitFor();
    await reload(page);
    expect(await button(page, "Continue").count()).toBe(0);
  });

  it("with `resume`, goes straight back in while the world still fits", async () => {
    const page = await open("resume");
    await playAWhile(page);
    const hash = await hashOf(page);
    await reload(page);
    expect([await hashOf(page), await page.getByRole("dialog").count()]).toEqual([hash, 0]);
    expect(await page.locator(".cosmic-notices").textContent()).toContain("Kept the last world");
    await visit(page, "resume&game=newer");
    expect(await page.getByRole("alert").innerText()).toMatch(/has been kept.*another version/);
    await playAWhile(page);
    await reload(page);
    expect(await stepsOf(page)).toBeGreaterThan(200);
  });

  it("saves in a slot whose name is typed, and loads it after the game has ended", async () => {
    const page = await open();
    await playAWhile(page);
    await click(page, "Pause", "Save game");
    const hash = await hashOf(page);
    await page.getByRole("textbox", { name: "Name" }).fill("");
    await page.keyboard.type("<b>Map pm");
    await page.keyboard.press("Enter");
    await page.getByText("Saved as “<b>Map pm”.").waitFor();
    await click(page, "Resume");
    await finish(page);
    await reload(page);
    await page.getByText(/^<b>Map pm · Solo · 0:03/).waitFor();
    await click(page, "Continue");
    await page.getByRole("timer").waitFor();
    expect(await hashOf(page)).toBe(hash);
  });

  it("downloads a save and opens it, and refuses a damaged one without harm", async () => {
    const page = await open();
    await playAWhile(page);
    await click(page, "Pause", "Saves and replays");
    const [hash, kept] = [await hashOf(page), await stored(page)];
    const { name, text } = await download(page, "Download save");
    expect(name).toBe("probe.save.json");
    const refusals = {
      "does not fit this one": text.replace('"radius":10', '"radius":"big"'),
      "cut off": text.slice(0, 200),
      'expected "probe", found "rocks"': text.replace('"probe"', '"rocks"'),
    };
    for (const [message, damaged] of Object.entries(refusals)) {
      await upload(page, "Open a file", damaged);
      await page.getByRole("alert").getByText(message).waitFor();
    }
    expect([await hashOf(page), await stored(page)]).toEqual([hash, kept]);

    await click(page, "Back", "Restart");
    const { format, ...rest } = JSON.parse(text);
    const retyped = JSON.stringify({ ...rest, format }, null, 8).replaceAll("\n", "\r\n");
    await drop(page, `\uFEFF${retyped}`);
    await button(page, "Resume").waitFor();
    expect(await hashOf(page)).toBe(hash);
  });

  it("does not overwrite a newer or corrupt save until it is discarded", async () => {
    const page = await open("game=newer");
    await playAWhile(page);
    await visit(page, "");
    const newer = await stored(page);
    expect(await page.getByRole("alert").innerText()).toContain("from a newer version");
    await playAWhile(page);
    await finish(page);
    expect(await stored(page)).toEqual(newer);

    await page.evaluate(() => {
      localStorage.clear();
      localStorage.setItem("cosmic:probe:save", "{oops");
      localStorage.setItem("cosmic:probe:settings", "[");
    });
    await reload(page);
    await page.getByText("The stored settings data is damaged").waitFor();
    await click(page, "Saves and replays");
    expect((await download(page, "Download it")).text).toBe("{oops");
    await click(page, "Discard it");
    await playAWhile(page);
    await click(page, "Pause");
    expect((await stored(page)).map((text) => JSON.parse(JSON.parse(text).save).game)).toEqual([
      "probe",
    ]);
  });

  function fillStorage() {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  }

  function blockStorage() {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }

  it.each([
    ["full", fillStorage],
    ["blocked", blockStorage],
  ])("says so when storage is %s, and the game goes on", async (fault, prepare) => {
    const page = await open("", { prepare });
    await playAWhile(page);
    await click(page, "Pause");
    await page.getByText(`Browser storage is ${fault}`).waitFor();
    await click(page, "Main menu", "Continue");
    await countDown(page);
    await tap(page, "Space");
    expect((await probeAfter(page)).shots).toBe(3);
  });

  it("stores a game that did not fit, once there is room", async () => {
    const page = await open();
    await page.evaluate(fillStorage);
    await playAWhile(page);
    await click(page, "Pause", "Main menu");
    expect(await stored(page)).toEqual([]);
    await page.evaluate(() => localStorage.clear());
    await reload(page);
    expect(await stored(page)).toHaveLength(1);
  });

  it("watches a replay with pause, seek and speed, and reports one that diverges", async () => {
    const page = await open();
    await playAWhile(page);
    await click(page, "Pause", "Saves and replays");
    const [hash, last] = [await hashOf(page), await stepsOf(page)];
    const { text } = await download(page, "Download replay");
    await upload(page, "Open a file", text);
    await click(page, "Speed ×1");
    await frames(page, 10);
    await click(page, "Pause");
    await frames(page, 10);
    expect(await stepsOf(page)).toBe(21);
    await page.getByRole("slider", { name: "Timeline" }).fill("150");
    expect(await stepsOf(page)).toBe(150);
    await click(page, "Play");
    await frames(page, 100);
    expect([await hashOf(page), await stepsOf(page)]).toEqual([hash, last]);

    await page.evaluate((text) => window.cosmic.open(text), text.replace(/\[120,"\w/, '[120,"z'));
    await frames(page, 200);
    expect(await page.getByRole("alert").innerText()).toContain("diverged at step 120");
    errors.length = 0;
  });

  it("inspects flyers, steps, rewinds and plays on, with code fetched only then", async () => {
    const page = await open();
    await playAWhile(page);
    const last = await stepsOf(page);
    await Promise.all([page.waitForRequest(/inspector/), page.keyboard.press("Backquote")]);
    await click(page, "Step");
    await frames(page, 10);
    expect(await stepsOf(page)).toBe(last + 1);
    expect(await page.evaluate(() => window.scene.marks.at(-1).shape.style.stroke)).toBe("#3f6");
    await click(page, "Probe 1");
    await frames(page);
    const fields = page.getByRole("group", { name: "Fields" });
    expect(await fields.innerText()).toMatch(/shots\s+2/);

    await page.getByRole("slider", { name: "Rewind" }).fill("100");
    await frames(page, 10);
    expect(await fields.innerText()).toMatch(/shots\s+1/);
    await click(page, "Step back", "Play on from here", "Close");
    expect(await stepsOf(page)).toBe(99);
    await countDown(page);
    await tap(page, "KeyD");
    await finish(page);
    expect(await page.getByText(/^Score/).innerText()).toBe("Score 1");

    const hash = await hashOf(page);
    await click(page, "Saves and replays", "Watch replay");
    await page.getByRole("slider", { name: "Timeline" }).waitFor();
    expect(await stepsOf(page)).toBe(0);
    await frames(page, 200);
    expect(await hashOf(page)).toBe(hash);
  });
});
