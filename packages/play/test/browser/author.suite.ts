import { button, click, describeInBrowser, drop, stepsOf } from "@cosmic/browser-testing";
import { expect, it } from "vitest";
import { errors, finish, frames, open, tap } from "./stage.ts";

describeInBrowser("an author's page", () => {
  it("hears events with their mode, and drives the game with calls made before it is ready", async () => {
    const page = await open("bare&game=attract");
    await page.evaluate(() => {
      const cosmic = mount(game, document.querySelector("main"));
      const heard = [];
      for (const type of ["start", "pause", "resume", "end", "event"]) {
        cosmic.on(type, ({ mode, event }) => heard.push(`${event?.type ?? type} ${mode}`));
      }
      cosmic.on("end", () => {
        throw new Error("a fault in a listener");
      });
      cosmic.on("pause", () => heard.push("unsubscribed"))();
      cosmic.start({ name: "Ada" });
      cosmic.pause();
      cosmic.mute();
      Object.assign(window, { cosmic, heard });
      return cosmic.ready;
    });
    expect(await button(page, "Mute").getAttribute("aria-pressed")).toBe("true");
    await page.evaluate(() => cosmic.resume());
    await finish(page);
    await page.getByText("Farewell Ada").waitFor();
    await page.evaluate(() => cosmic.restart());
    expect(await page.evaluate(() => heard)).toEqual([
      "start attract",
      ...["start", "pause", "resume", "ending", "end", "start"].map((type) => `${type} live`),
    ]);
    await expect(page.evaluate(() => cosmic.start({ mode: "none" }))).rejects.toThrow(/mode/);
    expect(errors.splice(0)).toEqual([expect.stringContaining("a fault in a listener")]);
  });

  it("has its own title, words and colours, and neither files nor the inspector", async () => {
    const page = await open("bare");
    await page.evaluate(() => {
      const main = document.querySelector("main");
      main.style.setProperty("--cosmic-accent", "rgb(1, 2, 3)");
      const title = (menu) => {
        const start = menu.items.find(({ id }) => id === "start");
        return Object.assign(document.createElement("button"), {
          textContent: "Los",
          onclick: start.run,
        });
      };
      const words = { resume: "Weiter", score: ([score]) => `${score} Punkte` };
      const screens = { title, settings: false };
      window.cosmic = mount(game, main, { screens, words, files: false, inspector: false });
      return cosmic.ready;
    });
    await tap(page, "Enter", "F2", "Escape");
    await drop(page, "Ada", "name.txt");
    const buttons = page.getByRole("dialog").getByRole("button");
    expect(await buttons.allInnerTexts()).toEqual([
      "Weiter",
      "Restart",
      "Save game",
      "Help",
      "Controls",
      "Saved games",
      "Watch replay",
      "Main menu",
    ]);
    const colorOf = (element) => getComputedStyle(element).backgroundColor;
    expect(await button(page, "Weiter").evaluate(colorOf)).toBe("rgb(1, 2, 3)");
    await click(page, "Weiter");
    await finish(page);
    await page.getByText("0 Punkte").waitFor();
    expect(await page.getByRole("region").count()).toBe(0);
  });

  it("with no screens, starts at once, and has a way on from a pause and an ending", async () => {
    const page = await open("bare");
    const mountBare = () => {
      window.cosmic?.unmount();
      window.cosmic = mount(game, document.querySelector("main"), { screens: false });
      return cosmic.ready;
    };
    await page.evaluate(mountBare);
    await frames(page, 10);
    await page.evaluate(mountBare);
    await frames(page, 10);
    expect([await stepsOf(page), await page.getByRole("button").allInnerTexts()]).toEqual([
      10,
      ["Hint"],
    ]);
    await page.getByText("tap to resume").click();
    await finish(page);
    await page.getByText("tap to play again").waitFor();
    await page.keyboard.press("Enter");
    expect(await stepsOf(page)).toBe(0);
  });

  it("shows that it is loading, and says plainly when code cannot be fetched", async () => {
    const page = await open("bare");
    await page.evaluate(() => {
      const asked = new Promise((go) => Object.assign(window, { go }));
      const renderer = () => asked.then((fetchCode) => fetchCode());
      window.cosmic = mount(game, document.querySelector("main"), { renderer });
    });
    await page.getByRole("progressbar").waitFor();
    await page.evaluate("go(() => import('./missing.js'))");
    expect(await page.getByRole("alert").innerText()).toMatch(/^Part of the game could not be/);
    await Promise.all([page.waitForEvent("load"), click(page, "Try again")]);
    errors.length = 0;
  });

  it("keeps the inspector clear of the pause menu, and its focus through a step", async () => {
    const page = await open();
    await click(page, "Start");
    await tap(page, "Escape", "F2");
    await button(page, "Step").click({ trial: true });
    await button(page, "Step").focus();
    await tap(page, "Enter", "Enter");
    expect(await stepsOf(page)).toBe(2);
    await click(page, "Close", "Resume");
  });
});
