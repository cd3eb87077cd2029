import type { Observation } from "@cosmic/asteroids";
import { click, describeInBrowser } from "@cosmic/browser-testing";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useArcade } from "./support/arcade.ts";

function observe(page: Page) {
  return page.evaluate(() => {
    const world = window.cosmic.world!;
    return world.game.observe!(world, 0) as Observation;
  });
}

describeInBrowser("Asteroids", () => {
  const arcade = useArcade();

  test("a player starts from the attract mode, then fires, turns, thrusts and jumps", async () => {
    const page = await arcade.open("asteroids/?seed=1&renderer=canvas");
    const until = (check: (seen: Observation) => unknown) =>
      expect.poll(async () => check(await observe(page)), { timeout: 60_000 }).toBeTruthy();
    const hold = async (key: string, check: (seen: Observation) => unknown) => {
      await page.keyboard.down(key);
      await until(check);
      await page.keyboard.up(key);
    };
    await click(page, "Start");
    await until(({ ship }) => ship);

    await hold("Space", ({ shots }) => shots.length === 1);
    await hold("KeyD", ({ ship }) => ship?.angle);
    await hold("ArrowUp", ({ ship }) => ship?.vy);
    // A jump may be fatal, and either way there is no charged ship after it.
    await hold("ShiftLeft", ({ ship }) => ship?.charge !== 1);
  });
});
