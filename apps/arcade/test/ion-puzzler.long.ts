import { button, click, describeInBrowser, PHONE, stepsOf } from "@cosmic/browser-testing";
import { expect, test } from "vitest";
import { nearEndings } from "../../ion-puzzler/test/scenes.ts";
import { useArcade } from "./support/arcade.ts";

const GAME = "ion-puzzler/?seed=1&renderer=canvas";

/** The fields of the oldest flyer of a kind, by its name in saves. */
function fieldsOf(page, kind) {
  return page.evaluate(
    (kind) => window.cosmic.world.snapshot().flyers.find((flyer) => flyer.kind === kind)?.fields,
    kind,
  );
}

function afterFrames(page, count) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

function picture(page) {
  return page.evaluate(() => document.querySelector("canvas").toDataURL());
}

const patiently = { timeout: 60_000 };

describeInBrowser("the ion puzzler in a browser", () => {
  const arcade = useArcade();

  test("every button of the start and pause menus works by left click", async () => {
    const page = await arcade.open(GAME);
    const dialog = page.getByRole("dialog");
    for (const [name, words] of [
      ["Help", "Three of a colour"],
      ["Acknowledge", "CPT306"],
      ["Controls", "Left"],
      ["High scores", "High scores"],
      ["Saves and replays", "Open"],
    ]) {
      await click(page, name);
      await button(page, "Back").waitFor();
      expect(await dialog.textContent()).toContain(words);
      await click(page, "Back");
    }

    for (const speed of ["Easy", "Normal", "Hard"]) {
      await click(page, speed, "Start");
      await expect.poll(() => stepsOf(page), patiently).toBeGreaterThan(0);
      expect(await page.evaluate(() => window.cosmic.world.setup.speed)).toBe(speed.toLowerCase());
      await click(page, "Pause", "Main menu");
    }

    for (const name of ["Mute", "Human", "Autopilot"]) {
      await click(page, name);
      expect(await button(page, name).getAttribute("aria-pressed")).toBe("true");
    }

    await click(page, "Continue", "Pause");
    const paused = await stepsOf(page);
    await click(page, "Resume");
    await expect.poll(() => stepsOf(page), patiently).toBeGreaterThan(paused);
    await click(page, "Pause");
    const first = await page.evaluateHandle(() => window.cosmic.world);
    await click(page, "Restart");
    expect(await page.evaluate((first) => window.cosmic.world === first, first)).toBe(false);
    expect(await dialog.count()).toBe(0);

    await click(page, "Pause", "Main menu", "Quit");
    await page.waitForURL((url) => !url.pathname.includes("ion-puzzler"));
    await page.locator('a[href*="ion-puzzler"]').first().waitFor();
  });

  test("Space freezes the pieces and the timer alike, and frees them again", async () => {
    const page = await arcade.open(GAME);
    const state = async () => ({
      piece: await fieldsOf(page, "LoosePiece"),
      clock: (await fieldsOf(page, "Scoreboard")).steps,
    });
    await click(page, "Start");
    // Out of the way, so that a slow machine does not lose the game meanwhile.
    await page.keyboard.down("ArrowLeft");
    await expect.poll(() => fieldsOf(page, "LoosePiece"), patiently).toBeDefined();
    await page.keyboard.press("Space");
    await page.getByRole("dialog", { name: "Paused" }).waitFor();
    await afterFrames(page, 2);
    const [frozen, shown] = [await state(), await picture(page)];
    expect((await fieldsOf(page, "Fighter")).x).toBeCloseTo(60);
    await afterFrames(page, 10);
    expect(await state()).toEqual(frozen);
    expect((await picture(page)) === shown).toBe(true);

    await page.keyboard.press("Space");
    await expect.poll(async () => (await state()).clock, patiently).toBeGreaterThan(frozen.clock);
    expect((await state()).piece).not.toEqual(frozen.piece);
  });

  test.each([
    ["won", "Congratulations! You Won!", "rgb(255, 255, 0)"],
    [
      "overflowed",
      "Opps! Ionised particles are not successfully lined in the storage!",
      "rgb(255, 165, 0)",
    ],
    ["clogged", "Opps! Debris are filled in the storage!", "rgb(0, 0, 0)"],
    ["crushed", "Opps! Space Fighter has been destroyed!", "rgb(255, 0, 0)"],
  ])(
    "a game that is %s freezes under its pop-up, with Restart below",
    async (name, words, color) => {
      const page = await arcade.open(GAME);
      await page.evaluate((save) => window.cosmic.open(save), nearEndings[name]().save());
      // The ending is drawn again when its buttons begin to work.
      await button(page, "Restart").click({ trial: true });
      const popup = page.locator(".cosmic-popup");
      expect(await popup.textContent()).toBe(words);
      const style = await popup.evaluate((popup) => {
        const { color, backgroundColor } = getComputedStyle(popup);
        return { color, backgroundColor };
      });
      expect(style.color).toBe(color);
      expect(contrast(style.color, style.backgroundColor)).toBeGreaterThan(4.5);
      const [above, below] = [
        await popup.boundingBox(),
        await button(page, "Restart").boundingBox(),
      ];
      expect(below.y).toBeGreaterThanOrEqual(above.y + above.height);

      const steps = await stepsOf(page);
      await afterFrames(page, 4);
      expect(await stepsOf(page)).toBe(steps);
      await click(page, "Restart");
      expect(await fieldsOf(page, "Scoreboard")).toMatchObject({ score: 0 });
      expect(await popup.count()).toBe(0);
    },
  );

  test("on an upright phone, a thumb flies the fighter", async () => {
    const page = await arcade.open(GAME, PHONE);
    await button(page, "Start").tap();
    const { x, y, width, height } = await page.getByText("▶", { exact: true }).boundingBox();
    const screen = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect.poll(async () => (await fieldsOf(page, "Fighter")).x, patiently).toBeCloseTo(340);
  });

  test("a gamepad flies it by the stick and by the direction pad", async () => {
    const prepare = () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const pad = { index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [pad];
    };
    const page = await arcade.open(GAME, { prepare });
    await click(page, "Start");
    await page.evaluate(() => {
      const [pad] = navigator.getGamepads();
      pad.axes[0] = -1;
      pad.buttons[12] = { pressed: true, value: 1 };
    });
    await expect
      .poll(() => fieldsOf(page, "Fighter"), patiently)
      .toMatchObject({ x: expect.closeTo(60), y: expect.closeTo(420) });
  });
});

/** The WCAG contrast ratio of two computed colours. */
function contrast(...colors) {
  const luminances = colors.map((color) => {
    const [red, green, blue] = color.match(/\d+/g).map((level) => {
      const share = level / 255;
      return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}
