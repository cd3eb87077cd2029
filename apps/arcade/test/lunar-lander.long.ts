import { click, describeInBrowser, stepsOf } from "@cosmic/browser-testing";
import { expect, test } from "vitest";
import { useArcade } from "./support/arcade.ts";

describeInBrowser("Lunar Lander", () => {
  const arcade = useArcade();

  test("a player takes a hint, and lands on the least fuel", async () => {
    const page = await arcade.open("lunar-lander/?renderer=canvas");
    await click(page, "Falling fast", "Start", "Hint");
    await page.getByText("Coast for 3 turns, then burn 1.").waitFor();

    for (const [turn, thrust] of [0, 0, 0, 1, 4].entries()) {
      await page.getByRole("slider").fill(String(thrust));
      await click(page, "Go");
      await expect.poll(() => stepsOf(page), { timeout: 60_000 }).toBe(turn + 1);
    }

    await page.getByRole("dialog").getByText("Hooray, the Eagle has landed!").waitFor();
    expect(await page.evaluate(() => window.cosmic.world!.score())).toBe(150);
  });
});
