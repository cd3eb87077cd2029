import {
  button,
  click,
  describeInBrowser,
  PHONE,
  PHONE_SIDEWAYS,
  reload,
  stepsOf,
} from "@cosmic/browser-testing";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { frames, hashOf, open, PATIENTLY, probeAfter, tap } from "./stage.ts";
import { start } from "./start.ts";

function plugInGamepads() {
  const pad = () => ({
    mapping: "standard",
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  });
  window.pads = [pad(), pad()];
  navigator.getGamepads = () => [null, ...window.pads];
}

const PAD = { A: 0, B: 1, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

async function pressPad(page: Page, ...names: (keyof typeof PAD)[]) {
  for (const name of names) {
    await page.evaluate((index) => {
      for (const pressed of [true, false]) {
        window.pads[0].buttons[index].pressed = pressed;
        window.runFrames();
      }
    }, PAD[name]);
  }
}

function lean(page: Page, x: number, pad = 0) {
  return page.evaluate(([x, pad]) => window.pads[pad].axes.splice(0, 1, x), [x, pad]);
}

/** The gamepad code arrives a moment after the first gamepad does. */
async function untilPadIsHeard(page: Page) {
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await expect.poll(() => pressPad(page, "Right").then(focused), PATIENTLY).not.toBe("Start");
  await pressPad(page, "Left");
}

describeInBrowser("the host's loop and controls", () => {
  it("gives the same world at 20, 60, 144 and 240 Hz, moving evenly across the seam", async () => {
    const page = await start();
    const hashes = new Set();
    for (const hertz of [20, 60, 144, 240]) {
      await click(page, "Pause", "Restart");
      await frames(page, 1, Infinity);
      await page.keyboard.down("KeyD");
      await frames(page, hertz, hertz);
      await page.keyboard.up("KeyD");
      await page.keyboard.press("Space");
      const places = await page.evaluate(
        (hertz) =>
          Array.from(
            { length: 3 * hertz },
            () => window.runFrames(1, hertz) ?? window.scene.marks[0].x,
          ),
        hertz,
      );
      expect(Math.min(...places)).toBeLessThan(20);
      for (const [frame, x] of places.slice(1).entries()) {
        expect((x - places[frame] + 800) % 400).toBeCloseTo(120 / hertz, 3);
      }
      expect(await probeAfter(page, 0)).toMatchObject({ turned: 60, shots: 1 });
      hashes.add(await hashOf(page));
    }
    expect(await stepsOf(page)).toBe(241);
    expect(hashes.size).toBe(1);
  });

  it("pauses in a hidden tab, and takes no burst of steps a minute later", async () => {
    const page = await start();
    const before = await stepsOf(page);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await frames(page, 1, 1 / 60);
    expect(await stepsOf(page)).toBe(before);
    await click(page, "Resume");
    await frames(page, 1, 1 / 60);
    expect(await stepsOf(page)).toBe(before + 1);
  });

  it("counts a tap shorter than a frame once, and releases every key on losing focus", async () => {
    const page = await start();
    await page.keyboard.press("Space");
    await page.keyboard.down("ArrowLeft");
    expect(await probeAfter(page, 5)).toMatchObject({ shots: 1, turn: -1 });
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    expect(await probeAfter(page, 1)).toMatchObject({ shots: 1, turn: 0 });
  });

  it("reads keys by position, whatever letter the layout gives them", async () => {
    const page = await start();
    await page.dispatchEvent("body", "keydown", { code: "KeyS", key: "a" });
    expect((await probeAfter(page)).turn).toBe(0);
    await page.dispatchEvent("body", "keydown", { code: "KeyA", key: "q" });
    expect((await probeAfter(page)).turn).toBe(-1);
  });

  it("keeps Space and arrows from scrolling, but leaves other fields and shortcuts alone", async () => {
    const page = await start();
    await page.evaluate(() => {
      window.unused = [];
      addEventListener(
        "keydown",
        (event) => event.defaultPrevented || window.unused.push(event.code),
      );
    });
    await tap(page, "Space", "ArrowDown", "ArrowUp", "ArrowLeft", "Control+KeyD");
    expect(await page.evaluate(() => [window.unused, scrollY])).toEqual([
      ["ControlLeft", "KeyD"],
      0,
    ]);
    await page.getByLabel("Comment").pressSequentially("a d");
    expect(await page.getByLabel("Comment").inputValue()).toBe("a d");
    expect(await probeAfter(page, 3)).toMatchObject({ shots: 1, turned: -1 });
  });

  it("gives Space to the game after a click on one of the host's buttons", async () => {
    const page = await start();
    await click(page, "Mute");
    await tap(page, "Space");
    expect((await probeAfter(page)).shots).toBe(1);
    expect(await button(page, "Mute").getAttribute("aria-pressed")).toBe("true");
  });

  it("aims with the mouse in world coordinates, and fires with a click", async () => {
    const page = await start();
    const { x, y, width, height } = (await page.locator("canvas").boundingBox())!;
    await page.mouse.click(x + width / 2 + height / 3, y + height / 4);
    const probe = await probeAfter(page, 3);
    expect(probe.shots).toBe(1);
    expect(probe.aimX).toBeCloseTo(300, -0.5);
    expect(probe.aimY).toBeCloseTo(75, -0.5);
  });

  it("works the menus and the game by gamepad, which does not add to the keyboard", async () => {
    const page = await open("", { prepare: plugInGamepads });
    await untilPadIsHeard(page);
    await pressPad(page, "Down", "A");
    await page.getByRole("dialog", { name: "Help" }).waitFor();
    await pressPad(page, "B", "A", "A");
    await lean(page, 0.1);
    expect(await probeAfter(page)).toMatchObject({ shots: 1, turn: 0 });
    await lean(page, 0.575);
    expect((await probeAfter(page)).turn).toBe(0.5);
    await page.keyboard.down("KeyD");
    await page.keyboard.down("ArrowRight");
    expect((await probeAfter(page)).turn).toBe(1);
    await pressPad(page, "Start", "Right", "A");
    expect((await probeAfter(page)).shots).toBe(0);
  });

  it("shares the keyboard and the gamepads between two players", async () => {
    const page = await open("", { prepare: plugInGamepads });
    await untilPadIsHeard(page);
    await click(page, "Duo", "Start");
    await page.keyboard.down("ArrowLeft");
    expect([(await probeAfter(page, 2)).turn, (await probeAfter(page, 0, 1)).turn]).toEqual([
      0, -1,
    ]);
    await page.keyboard.up("ArrowLeft");
    await page.keyboard.down("KeyA");
    await lean(page, 1, 1);
    expect([(await probeAfter(page, 2)).turn, (await probeAfter(page, 0, 1)).turn]).toEqual([
      -1, 1,
    ]);
  });

  it("rebinds a key, takes it from the action that had it, and remembers", async () => {
    const page = await open();
    await click(page, "Controls", "Fire: Space");
    await page.keyboard.press("KeyD");
    await button(page, "Right: →").waitFor();
    await reload(page);
    await click(page, "Start");
    await tap(page, "Space", "KeyD");
    expect(await probeAfter(page)).toMatchObject({ shots: 1, turned: 0 });
    await click(page, "Pause", "Controls", "Reset to defaults", "Back", "Resume");
    await tap(page, "Space", "KeyD");
    expect(await probeAfter(page)).toMatchObject({ shots: 2, turned: 1 });
  });

  it("names a key by the letter that it types on the player's layout", async () => {
    const page = await open();
    await click(page, "Controls", "Fire: Space");
    const onAzerty = { code: "Semicolon", key: "m", bubbles: true };
    await page.locator(":focus").dispatchEvent("keydown", onAzerty);
    await button(page, "Fire: M").waitFor();
  });

  it.each([
    ["upright", PHONE],
    ["sideways", PHONE_SIDEWAYS],
  ])("plays with two thumbs on a phone held %s", async (_, phone) => {
    const page = await start("", phone);
    const touch = await page.context().newCDPSession(page);
    async function put(type: string, ...names: string[]) {
      const touchPoints = [];
      for (const [id, name] of names.entries()) {
        const { x, y, width, height } = (await button(page, name).boundingBox())!;
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        expect(y + height).toBeLessThan(phone.viewport.height);
        touchPoints.push({ id, x: x + width / 2, y: y + height / 2 });
      }
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    const soon = () => expect.poll(() => probeAfter(page), PATIENTLY);
    await put("touchStart", "Left", "Fire");
    await soon().toMatchObject({ turn: -1, shots: 1 });
    await put("touchMove", "Right", "Fire");
    await soon().toMatchObject({ turn: 1, shots: 1 });
    await put("touchEnd");
    await soon().toMatchObject({ turn: 0, shots: 1 });
  });

  it("waits for each turn, which takes the dial's value and is shown smoothly", async () => {
    const page = await start("mode=turns");
    await frames(page, 100);
    expect(await stepsOf(page)).toBe(0);
    await click(page, "Hint");
    await page.getByText("Try 1").waitFor();
    await page.getByRole("slider", { name: "Power" }).fill("7");
    await click(page, "+", "Go");
    await frames(page, 15);
    expect(await page.evaluate(() => window.scene.marks[0].x)).toBeCloseTo(110);
    await page.keyboard.press("Digit3");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    expect((await probeAfter(page, 100)).power).toBe(8 + 2);
    expect(await stepsOf(page)).toBe(2);
  });
});
