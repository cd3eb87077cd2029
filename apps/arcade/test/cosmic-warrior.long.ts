import { click, describeInBrowser, download, drop, upload } from "@cosmic/browser-testing";
import { Champion, exportState, importState, namedMap, runGame } from "@cosmic/warrior";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useArcade } from "./support/arcade.ts";

const PAGE = "cosmic-warrior/?seed=1&renderer=canvas";

/** Fuel enough to last a slow machine, and one asteroid that keeps crossing the line of fire. */
const RANGE = `width 900
height 200
score 0
spaceship 450.0,100.0,0,0
fuel 90000
asteroids_count 1
asteroid_large 550.0,180.0,90,7
bullets_count 0
upcoming_asteroids_count 1
upcoming_asteroid_small 10.0,10.0,0,8
`;

const gameOver = (page: Page) => page.getByRole("dialog", { name: "Game over" });

async function choose(page: Page, option: string, name: string) {
  await page.getByRole("group", { name: option }).getByRole("button", { name }).click();
}

async function load(page: Page, state: string) {
  await upload(page, "Open a state file", state, "mine.txt");
  await page.getByRole("button", { name: "mine.txt" }).waitFor();
}

describeInBrowser("Cosmic Warrior", () => {
  const arcade = useArcade();

  test("a state file is flown by keyboard, logged and exported", async () => {
    const page = await arcade.open(PAGE);
    await load(page, RANGE);
    await click(page, "Start");
    await page.keyboard.down("Space");
    await page.getByRole("log").getByText("Added asteroid 8").waitFor();
    await page.keyboard.up("Space");
    await click(page, "Pause");
    const exported = importState((await download(page, "Export state")).text);
    expect(exported).toMatchObject({ score: 100, asteroids: [{ id: 8 }], upcoming: [] });
    expect(await page.getByRole("log").textContent()).toContain("has shot asteroid 7");
    expect(exported.fuel).toBeLessThan(90000);
  });

  test("a faulty file that is dropped in is refused with its line", async () => {
    const page = await arcade.open(PAGE);
    await drop(page, RANGE.replace("fuel", "<b>petrol</b>"), "mine.txt");
    await page.getByText("Error: unexpected key: <b>petrol</b> in line 5").waitFor();
    await click(page, "Start");
    expect(await page.evaluate(() => window.cosmic.world!.setup)).toMatchObject({
      map: "the-belt",
    });
  });

  test("the champion thinks in a worker, and scores what it scores headless", async () => {
    const map = { ...namedMap("the-belt"), fuel: 60 };
    const page = await arcade.open(PAGE);
    await load(page, exportState(map));
    const [worker] = await Promise.all([
      page.waitForEvent("worker"),
      click(page, "Champion", "Start"),
    ]);
    expect(worker.url()).toContain("champion-worker");
    const { score } = runGame(map, new Champion());
    expect(score).toBeGreaterThan(0);
    expect(await gameOver(page).textContent()).toContain(`Score ${score}`);
  });

  test("two bots duel under all the variants, which the course's format cannot hold", async () => {
    const page = await arcade.open(PAGE);
    await load(page, exportState({ ...namedMap("hailstorm"), fuel: 20 }));
    for (const variant of ["Duel", "Refuel", "Shatter", "Laser"]) await choose(page, variant, "On");
    await choose(page, "Player 1", "Greedy");
    await choose(page, "Player 2", "Champion");
    await click(page, "Start");
    expect(await gameOver(page).textContent()).toMatch(/(Greedy|Champion) wins|A draw/);
    await click(page, "Export state");
    await page.getByText("cannot hold the variants duel, refuel, shatter, laser").waitFor();
  });
});
