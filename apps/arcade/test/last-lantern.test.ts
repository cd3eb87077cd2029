import { describeInBrowser, PHONE_SIDEWAYS, stepsOf } from "@cosmic/browser-testing";
import { expect, test } from "vitest";
import { useArcade } from "./support/arcade.ts";

describeInBrowser("Last Lantern", () => {
  const arcade = useArcade();

  test("on a phone, a bot friend waits in the camp, and the sticks keep off the shop", async () => {
    const page = await arcade.open("last-lantern/?renderer=canvas", PHONE_SIDEWAYS);
    await page.evaluate(() => window.cosmic.start({ players: 2 }));
    await expect.poll(() => stepsOf(page), { timeout: 60_000 }).toBeGreaterThan(20);
    const offered = await page.evaluate(() => window.cosmic.world!.choices(0).map(({ id }) => id));
    expect(offered).toContain("heat");
    const stick = page.locator(".cosmic-stick").first();
    await stick.waitFor({ state: "attached" });
    await stick.waitFor({ state: "hidden" });

    await page.keyboard.press("Enter");
    await stick.waitFor({ state: "visible" });
    await page.getByRole("link", { name: "Arcade" }).tap();
    await page.getByText("Plays online").first().waitFor();
  });
});
