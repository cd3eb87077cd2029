import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { click, describeInBrowser, download, launchChromium } from "@cosmic/browser-testing";
import { createServer, defaultClientConditions } from "vite";
import { expect, it, onTestFinished } from "vitest";

const PATIENTLY = { timeout: 60_000 };

const source = ({ power = 1, field = "gold", more = "" }) => `
  import { bounded, button, defineGame, Flyer } from "@cosmic/core";
  import { mount } from "@cosmic/play/browser";
  const PICKS = { iron: { power: ${power} } };
  const controls = { dig: button({ keys: ["Space"] }), shoot: button({ keys: ["KeyX"] }) };
  class Shot extends Flyer { owner = null; }
  class Miner extends Flyer {
    ${field} = 0;
    pick = PICKS.iron;
    ${more}
    tick(step) {
      const { pressed } = step.input(controls);
      if (pressed.dig) this.${field} += this.pick.power;
      if (pressed.shoot) step.add(new Shot(), { owner: this });
    }
  }
  const start = (step) => step.add(new Miner());
  const game = defineGame({ name: "miner", space: bounded(9, 9), kinds: { Miner, Shot }, resources: { PICKS }, controls, start });
  window.cosmic = mount(game, document.body, { resume: true });
  window.miner = () => ({ ...window.cosmic.world?.first(Miner) });
`;

describeInBrowser("under Vite", () => {
  it("an edit keeps the play-test, an undone one brings it back, and what cannot be saved is shown", async () => {
    // Inside the package, so that its imports are found.
    const root = mkdtempSync(fileURLToPath(new URL(".editing-", import.meta.url)));
    const edit = (changes) => writeFileSync(join(root, "main.js"), source(changes));
    writeFileSync(join(root, "index.html"), '<script type="module" src="main.js"></script>');
    edit({});
    const server = await createServer({
      configFile: false,
      root,
      cacheDir: join(root, ".vite"),
      logLevel: "error",
      resolve: { conditions: ["@cosmic/source", ...defaultClientConditions] },
      server: { host: "127.0.0.1", port: 0 },
    });
    const browser = await launchChromium();
    onTestFinished(async () => {
      await browser.close();
      await server.close();
      rmSync(root, { recursive: true });
    });
    await server.listen();
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENTLY.timeout);
    await page.goto(server.resolvedUrls!.local[0]!);
    const miner = () => page.evaluate(() => window.miner?.()).catch(() => undefined);

    await click(page, "Start");
    await page.keyboard.press("Space");
    await expect.poll(miner, PATIENTLY).toMatchObject({ gold: 1 });
    edit({ power: 5, more: "mana = 3;" });
    await expect.poll(miner, PATIENTLY).toMatchObject({ gold: 1, mana: 3, pick: { power: 5 } });
    edit({ field: "coins", more: "mana = 3;" });
    await expect.poll(miner, PATIENTLY).toMatchObject({ coins: 0 });
    edit({ power: 7, more: "mana = 3;" });
    await expect.poll(miner, PATIENTLY).toMatchObject({ gold: 1, pick: { power: 7 } });

    await page.keyboard.press("KeyX");
    await page
      .getByRole("dialog")
      .getByText(/Shot.*owner/)
      .waitFor();
    expect(JSON.parse((await download(page, "Download replay")).text).format).toBe("cosmic-replay");
  });
});
