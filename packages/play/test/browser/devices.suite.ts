import { button, click, describeInBrowser, PHONE, stepsOf } from "@cosmic/browser-testing";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { frames, PATIENTLY, probeAfter, tap } from "./stage.ts";
import { start } from "./start.ts";

/** Where in the window a point of the 400 by 300 scene is shown, going by a mark put there. */
function placeOf(page: Page, x: number, y: number) {
  return page.locator(".cosmic-picture").evaluate(
    (picture, { x, y }) => {
      const { clientWidth: width, clientHeight: height } = picture;
      const scale = Math.min(width / 400, height / 300);
      const mark = picture.appendChild(document.createElement("div"));
      mark.style.position = "absolute";
      mark.style.left = `${width / 2 + scale * (x - 200)}px`;
      mark.style.top = `${height / 2 + scale * (y - 150)}px`;
      const place = mark.getBoundingClientRect();
      mark.remove();
      return { x: place.x, y: place.y };
    },
    { x, y },
  );
}

async function pointAt(page: Page, x: number, y: number) {
  const place = await placeOf(page, x, y);
  await page.mouse.move(place.x, place.y);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives a way to put down, move or lift the fingers at some points. */
async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (type: string, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

const pilotAfter = (page: Page) =>
  frames(page).then(() => page.evaluate(() => window.cosmic.world.snapshot().flyers[0].fields));

describeInBrowser("the pointer", () => {
  it("aims truly under any CSS transform", async () => {
    const page = await start();
    for (const style of [
      { transform: "scale(1, .5)" },
      { transform: "rotate(30deg) scale(.5)" },
      { transform: "perspective(900px) rotateY(30deg) scaleX(-.7)" },
      { transform: "none", zoom: "0.75" },
    ]) {
      await page.locator("main").evaluate((main, style) => Object.assign(main.style, style), style);
      await pointAt(page, 300, 75);
      const { aimX, aimY } = await probeAfter(page);
      expect(Math.hypot(aimX - 300, aimY - 75), JSON.stringify(style)).toBeLessThan(2);
    }
  });

  it("clicks where the click was made, with or without the right button down", async () => {
    const page = await start();
    await pointAt(page, 100, 100);
    await page.mouse.down({ button: "right" });
    expect((await probeAfter(page)).shots).toBe(0);
    for (const shots of [1, 2]) {
      await pointAt(page, 100, 100);
      await page.mouse.down();
      await page.mouse.up();
      await pointAt(page, 300, 100);
      expect(await probeAfter(page)).toMatchObject({ shots, aimX: expect.closeTo(100, -0.5) });
    }
  });

  it("gives a choice the focus, and picks it", async () => {
    const page = await start("game=quietTwin");
    const fills = () =>
      page.evaluate(() => window.scene.marks.map(({ shape }) => shape.style.fill));
    await tap(page, "KeyS");
    expect(await fills()).toEqual(["gold", "gray"]);
    await pointAt(page, 300, 150);
    await frames(page);
    expect(await fills()).toEqual(["gray", "gold"]);
    await page.mouse.down();
    await frames(page, 20);
    await tap(page, "KeyS", "Tab", "Tab", "Space");
    expect((await pilotAfter(page)).picks).toBe("right left ");
  });
});

describeInBrowser("touch", () => {
  it("works two sticks at once, even beyond their rings", async () => {
    const page = await start("game=quietTwin", PHONE);
    const put = await fingersOn(page);
    const move = await middleOf(page.getByRole("group", { name: "Move" }));
    const aim = await middleOf(page.getByRole("group", { name: "Aim" }));
    const soon = () => expect.poll(() => pilotAfter(page), PATIENTLY);
    await put("touchStart", { id: 0, ...move }, { id: 1, ...aim });
    await put("touchMove", { id: 0, ...move, x: move.x + 25 }, { id: 1, ...aim, y: aim.y - 300 });
    const halfway = { x: expect.closeTo(0.5, 0.5), y: expect.closeTo(0, 1) };
    await soon().toMatchObject({ walk: halfway, aim: { x: 0, y: -1 } });
    await put("touchEnd");
    await soon().toMatchObject({ walk: { x: 0, y: 0 }, aim: { x: 0, y: 0 } });
  });

  it("pauses with another finger down, and once only with none", async () => {
    const page = await start("", PHONE);
    const put = await fingersOn(page);
    const thumb = { id: 0, ...(await middleOf(button(page, "Fire"))) };
    const finger = { id: 1, ...(await middleOf(button(page, "Pause"))) };
    await put("touchStart", thumb);
    await put("touchStart", thumb, finger);
    await put("touchEnd", finger);
    await button(page, "Resume").waitFor();
    await put("touchEnd");
    await button(page, "Mute").tap();
    await page.waitForTimeout(100);
    expect(await button(page, "Mute").getAttribute("aria-pressed")).toBe("true");
  });

  it.each([
    [320, 500],
    [568, 260],
  ])("has targets of 44 pixels that do not overlap, at %i by %i", async (width, height) => {
    for (const query of ["", "game=quietTwin", "mode=turns"]) {
      const page = await start(query, { ...PHONE, viewport: { width, height } });
      await page.locator(".cosmic-thumbs").waitFor();
      const boxes = await page
        .locator(".cosmic-host :is(button, input, .cosmic-stick):visible")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
      for (const [at, one] of boxes.entries()) {
        expect(Math.min(one.width, one.height)).toBeGreaterThanOrEqual(44);
        expect(Math.min(one.x, one.y, width - one.right, height - one.bottom)).toBeGreaterThan(-1);
        for (const other of boxes.slice(at + 1)) {
          const across = Math.min(one.right, other.right) - Math.max(one.x, other.x);
          const down = Math.min(one.bottom, other.bottom) - Math.max(one.y, other.y);
          expect(Math.min(across, down)).toBeLessThan(1);
        }
      }
    }
  });
});

describeInBrowser("the turn panel", () => {
  it("shows a correction, and takes every turn with what it was called with", async () => {
    const page = await start("mode=turns");
    for (const key of [
      "3",
      "Backspace",
      "2",
      "Enter",
      "1",
      "7",
      "Backspace",
      "Enter",
      "Enter",
      "9",
    ]) {
      await page.keyboard.press(key);
    }
    expect((await probeAfter(page, 200)).power).toBe(2 + 1 + 1);
    expect(await page.getByRole("slider").inputValue()).toBe("9");
    await click(page, "Go", "Go", "Go");
    await frames(page, 200);
    expect(await stepsOf(page)).toBe(6);
  });
});

describeInBrowser("a device that is not a standard gamepad", () => {
  function plugInPedalsAndPad() {
    const pedals = { mapping: "", axes: [-1, -1], buttons: [{ pressed: true }] };
    window.pad = { mapping: "standard", axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [pedals, window.pad];
  }

  it("works nothing, and takes no seat", async () => {
    const page = await start("mode=duo", { prepare: plugInPedalsAndPad });
    await page.evaluate(() => window.pad.axes.fill(1));
    await expect.poll(() => probeAfter(page), PATIENTLY).toMatchObject({ turn: 1, shots: 0 });
    expect(await probeAfter(page, 0, 1)).toMatchObject({ turned: 0, shots: 0 });
  });
});
