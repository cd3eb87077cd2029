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
import { expect, it } from "vitest";
import { errors, finish, frames, open, probeAfter, tap } from "./stage.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

describeInBrowser("the host's screens", () => {
  it("runs the attract mode behind a menu that the keyboard alone can work", async () => {
    const page = await open("game=attract");
    await frames(page, 30);
    expect(
      await page.evaluate(() => [window.cosmic.world.players, window.cosmic.world.steps]),
    ).toEqual([2, 30]);
    await tap(page, "ArrowDown", "Enter");
    expect(await page.getByRole("dialog", { name: "Help" }).innerText()).toMatch(
      /<i>shoot<\/i>.*Fire/s,
    );
    await tap(page, "Escape", "ArrowUp", "ArrowUp", "ArrowRight", "Space");
    expect(await button(page, "Turns").getAttribute("aria-pressed")).toBe("true");
    await tap(page, "Tab", "Tab", "Enter");
    expect(await page.evaluate(() => window.cosmic.world.rate)).toBe("turns");
    expect(await page.getByRole("dialog").count()).toBe(0);
  });

  it("pauses and resumes by key, and restarts", async () => {
    const page = await open();
    await click(page, "Start");
    await frames(page, 10);
    await tap(page, "KeyP", "KeyD");
    expect(await stepsOf(page)).toBe(10);
    await tap(page, "Escape");
    expect(await stepsOf(page)).toBe(12);
    await click(page, "Pause", "Restart");
    expect(await stepsOf(page)).toBe(0);
  });

  it("goes on with a key that is held through a pause", async () => {
    const page = await open();
    await click(page, "Start");
    await page.keyboard.down("KeyD");
    await tap(page, "KeyP");
    const { turned } = await probeAfter(page);
    await page.keyboard.press("KeyP");
    expect((await probeAfter(page, 10)).turned).toBeGreaterThanOrEqual(turned + 10);
  });

  it("shows the ending in its colours after its delay, with Restart below and no shade", async () => {
    const page = await open();
    await click(page, "Start");
    await tap(page, "KeyQ");
    expect(await page.getByRole("dialog").count()).toBe(0);
    // The player is still hammering the fire key.
    const isStillOpen = await page.evaluate(() => {
      window.runFrames(40);
      const space = new KeyboardEvent("keydown", {
        code: "Space",
        bubbles: true,
        cancelable: true,
      });
      return !document.activeElement.dispatchEvent(space);
    });
    expect(isStillOpen).toBe(true);
    const colorsOf = (element: Element) => [
      getComputedStyle(element).color,
      getComputedStyle(element).backgroundColor,
    ];
    const popup = page.getByText("Farewell");
    expect(await popup.evaluate(colorsOf)).toEqual(["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
    expect((await page.getByRole("dialog").evaluate(colorsOf))[1]).toBe("rgba(0, 0, 0, 0)");
    const { y, height } = (await popup.boundingBox())!;
    expect((await button(page, "Restart").boundingBox())!.y).toBeGreaterThan(y + height);
    await page.evaluate(() => dispatchEvent(new KeyboardEvent("keyup", { code: "Space" })));
    await frames(page, 60);
    await tap(page, "Enter");
    expect(await page.evaluate(() => window.cosmic.world.ending)).toBeUndefined();
  });

  it("keeps high scores for each setup", async () => {
    const page = await open();
    await click(page, "Start");
    await tap(page, "Space", "Space");
    await finish(page);
    await page.getByText("Score 2 · New high score").waitFor();
    await click(page, "Restart");
    await tap(page, "Space");
    await finish(page);
    await page.getByText("Score 1 · Best 2").waitFor();
    await reload(page);
    await click(page, "High scores");
    const scores = page.getByRole("dialog", { name: "High scores" });
    await scores.waitFor();
    expect(await scores.locator("b").allInnerTexts()).toEqual(["2", "1"]);
    await click(page, "Back", "Duo", "High scores");
    await page.getByText("None yet").waitFor();
  });

  it("starts from a picked or dropped file, exports, and keeps a player's text as text", async () => {
    const page = await open();
    await upload(page, "Open a name", "who?", "odd.txt");
    await page
      .getByRole("alert")
      .getByText("odd.txt: line 1: a name has no <u>question</u>")
      .waitFor();
    await drop(page, "x".repeat(1001), "long.txt");
    await page
      .getByRole("alert")
      .getByText("long.txt: the file is larger than the limit")
      .waitFor();
    await drop(page, MARKUP, "<b>.txt");
    await button(page, "<b>.txt ✕").waitFor();
    await click(page, "Start");
    await tap(page, "Space");
    await page.getByText(`Shot 1 ${MARKUP}`).waitFor();
    await finish(page);
    await page.getByText(`Farewell ${MARKUP}`).waitFor();
    expect(await download(page, "Export")).toEqual({ name: "name.txt", text: MARKUP });
  });

  it("seats a bot beside a person, at the chosen speed, with a log", async () => {
    const page = await open("game=bots&mode=duo");
    expect(await button(page, "Duo").count()).toBe(0);
    await page.getByRole("group", { name: "Player 1" }).getByText("Lefty").click();
    await click(page, "×4", "Start");
    await frames(page, 1, Infinity);
    await page.keyboard.down("KeyD");
    await tap(page, "Space", "Space");
    expect((await probeAfter(page, 0)).turned).toBe(-17);
    expect((await probeAfter(page, 0, 1)).turned).toBe(16);
    expect(await page.getByRole("log").locator("p").allInnerTexts()).toEqual(["Shot 2", "Shot 1"]);
    await click(page, "Speed ×4");
    await frames(page, 10);
    expect(await stepsOf(page)).toBe(22);
  });

  it("waits for a slow bot, draws its plans, and stops with a message if it fails", async () => {
    const page = await open("game=bots");
    await click(page, "Slow", "Start");
    await frames(page, 30);
    expect(await stepsOf(page)).toBe(0);
    expect(await page.evaluate(() => window.scene.marks.at(-1).shape.radius)).toBe(77);
    await page.evaluate(() => window.answer({ turn: 1 }));
    expect((await probeAfter(page, 30)).turned).toBe(1);
    await page.evaluate(() => window.refuse(new Error("the bot is lost")));
    await frames(page);
    expect(await page.getByRole("alert").innerText()).toBe("the bot is lost");
    expect(await page.evaluate(() => window.pilotIsClosed)).toBe(true);
    expect(errors.splice(0)).toEqual([expect.stringContaining("the bot is lost")]);
  });

  it("stops with the kind and the phase when a flyer throws, and can start again", async () => {
    const page = await open();
    await click(page, "Start");
    await frames(page, 5);
    await tap(page, "KeyX");
    await frames(page, 5);
    expect(await page.getByRole("alert").innerText()).toBe("Probe.tick: out of <b>luck</b>");
    expect(errors.splice(0)).toEqual([expect.stringContaining("Probe.tick")]);
    expect(JSON.parse((await download(page, "Download replay")).text).inputs[0][0]).toBe(5);
    await click(page, "Restart");
    await frames(page, 3);
    expect(await stepsOf(page)).toBeGreaterThanOrEqual(3);
  });
});
