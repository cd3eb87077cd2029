import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button, click, describeInBrowser, useSite } from "@cosmic/browser-testing";
import { serveHost } from "@cosmic/server";
import { build, defaultClientConditions } from "vite";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { scaffold } from "../src/scaffold.ts";
import { findTemplate } from "../src/templates.ts";

const MAIN = `
import { mount } from "@cosmic/play/browser";
import game from "./game.ts";

window.cosmic = mount(game, document.body, { server: "./" });
`;

/** It ends after five steps, with a score that depends on its seed. */
const SPRINT = `
import { bounded, defineGame, Flyer } from "@cosmic/core";

class Runner extends Flyer {
  points = 0;
  tick(step) {
    this.points += step.random.integer(1, 1000);
    if (step.steps === 5) step.end("done");
  }
}

export default defineGame({
  name: "sprint",
  space: bounded(100, 100),
  kinds: { Runner },
  start: (step) => void step.add(new Runner()),
  score: (world) => world.first(Runner).points,
  menu: { ending: { delay: 0 } },
});
`;

describeInBrowser("a new game on its server", () => {
  let root: string;
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const { open, errors } = useSite(async () => {
    root = mkdtempSync(join(tmpdir(), "cosmic-hosted-"));
    symlinkSync(
      join(import.meta.dirname, "../node_modules"),
      join(root, "node_modules"),
      "junction",
    );
    writeFileSync(join(root, "index.html"), "");
    const resolve = { conditions: ["@cosmic/source", ...defaultClientConditions] };
    for (const name of ["cards", "stars"]) {
      scaffold(join(root, name), findTemplate(name));
      // The host reads this too, and Node cannot import the source of the packages that it names.
      rmSync(join(root, name, "vite.config.ts"));
      if (name === "stars") writeFileSync(join(root, name, "src/game.ts"), SPRINT);
      writeFileSync(join(root, name, "src/main.ts"), MAIN);
      await build({ root: join(root, name), logLevel: "error", resolve });
    }
    return root;
  });

  async function host(name: string) {
    const [game, site, data] = ["src/game.ts", "dist", "data"].map((to) => join(root, name, to));
    const server = await serveHost({ game, site, data, port: 0, log() {} });
    onTestFinished(() => server.close());
    const page = async () => {
      const opened = await open("");
      await opened.goto(server.url);
      return opened;
    };
    return { url: server.url, page };
  }

  const handsOf = (page) =>
    page.evaluate(() =>
      window.cosmic.world
        .snapshot()
        .flyers.filter(({ kind }) => kind === "Hand")
        .map(({ fields }) => fields.cards),
    );

  it("cards seats two strangers, hides their hands, and keeps a match for later", async () => {
    const { page } = await host("cards");
    const [ada, bo] = [await page(), await page()];
    for (const player of [ada, bo]) await click(player, "No limit");
    await click(ada, "Quick match");
    await ada.getByLabel("Your name").fill("<i>Ada</i>");
    await click(bo, "Quick match");
    await bo.getByText("Waiting for <i>Ada</i>").first().waitFor();
    const [mine, theirs] = await handsOf(ada);
    expect([mine.includes("?"), new Set(theirs)]).toEqual([false, new Set("?")]);

    await click(bo, "Pause", "Continue later");
    await button(ada, "Draw a card").press("Enter");
    await ada.getByText("Waiting for Player 2").first().waitFor();
    await click(bo, "My matches");
    await bo.getByRole("button", { name: /With <i>Ada<\/i>.*Your turn/ }).click();
    await bo.getByText("You are player 2 · Your turn").first().waitFor();
    expect((await handsOf(bo))[0]).toEqual(Array(8).fill("?"));
  });

  it("a daily score that is earned offline is sent later, and can be watched", async () => {
    const { url, page } = await host("stars");
    const ada = await page();
    await click(ada, "Daily challenge");
    await button(ada, "Send score").waitFor();
    const replay = JSON.parse(await ada.evaluate(() => window.cosmic.replay()));
    const score = await ada.evaluate(() => window.cosmic.world.score());
    expect(replay.start.seed).toBe((await (await fetch(`${url}/daily`)).json()).seed);

    await click(ada, "Send score");
    await ada.getByLabel("Your name").fill("<b>Ada</b>");
    await ada.context().setOffline(true);
    await click(ada, "Send score");
    await ada.getByText("Your score will be sent later").waitFor();
    expect(errors.splice(0)).toEqual([expect.stringContaining("DISCONNECTED")]);
    await ada.context().setOffline(false);
    await ada.getByText("Leaderboard: #1 today, #1 of all time").waitFor();

    const bo = await page();
    await click(bo, "Leaderboard", "Today");
    await bo.getByRole("button", { name: `1. <b>Ada</b> · ${score}` }).click();
    await bo.waitForFunction((seed) => window.cosmic.world.seed === seed, replay.start.seed);
  });
});
