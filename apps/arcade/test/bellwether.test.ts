import { click, describeInBrowser, reload } from "@cosmic/browser-testing";
import { expect, test } from "vitest";
import { useArcade } from "./support/arcade.ts";

describeInBrowser("Bellwether", () => {
  const arcade = useArcade();

  test("takes a name, goes on after a reload in mid-scene, and scrolls its bag", async () => {
    const page = await arcade.open("bellwether/?renderer=canvas");
    const told = (words) => page.locator("[aria-live=polite]", { hasText: words }).waitFor();
    const isFree = () => page.evaluate(() => window.cosmic.world!.choices().length === 0);
    await click(page, "Start");
    await told("Every hour");
    await page.keyboard.press("Escape");
    await told("Type an answer");
    const field = page.getByRole("textbox");
    // A press in the moment that the answer appears is taken for the second of a double one.
    await expect
      .poll(() => page.keyboard.press("Space").then(() => field.isVisible()), { timeout: 60_000 })
      .toBe(true);
    await field.fill("Даша");
    await click(page, "OK");
    await told("Даша! Of course.");

    await reload(page);
    await click(page, "Continue");
    await told("Даша! Of course.");
    await page.keyboard.press("Escape");
    await expect.poll(isFree, { timeout: 60_000 }).toBe(true);

    await page.evaluate(() => {
      const world = window.cosmic.world!;
      const hero = world.first(world.game.kinds.Hero);
      for (const item of ["pie", "lantern", "boots", "shell", "coin"]) hero.gain(item);
    });
    await page.keyboard.press("KeyX");
    await told("Apple pie, 1 of 9");
    // The pointer rests on the first row, and the wheel brings a later one under it.
    const { x, y, width, height } = (await page.locator(".cosmic-picture").boundingBox())!;
    async function turnWheel() {
      await page.mouse.wheel(0, 500);
      await page.mouse.move(x + width / 2 - 150, y + height / 2 - 50, { steps: 2 });
      await page.mouse.move(x + width / 2 - 160, y + height / 2 - 50);
      return page.locator("[aria-live=polite]").last().textContent();
    }
    await expect.poll(turnWheel, { timeout: 60_000 }).toMatch(/, [45] of 9$/);
  });
});
