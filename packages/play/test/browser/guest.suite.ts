import { button, click, describeInBrowser, PHONE, stepsOf } from "@cosmic/browser-testing";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { finish, frames, open } from "./stage.ts";

/** Mounts the game in an element inside a parent, and gives the size that it takes. */
function sizeIn(page: Page, parentStyle: string, elementStyle = "") {
  return page.evaluate(
    async ([parentStyle, elementStyle]) => {
      const parent = document.body.appendChild(document.createElement("div"));
      const element = parent.appendChild(document.createElement("div"));
      parent.style.cssText = parentStyle;
      element.style.cssText = elementStyle;
      const mounted = mount(game, element);
      await mounted.ready;
      const { offsetWidth, offsetHeight } = element.querySelector(".cosmic-layout");
      mounted.unmount();
      parent.remove();
      return [offsetWidth, offsetHeight];
    },
    [parentStyle, elementStyle],
  );
}

describeInBrowser("a game as a guest on a page", () => {
  it("finds a size wherever it is put", async () => {
    const page = await open("bare", { viewport: { width: 1000, height: 700 } });
    const cases = [
      ["width: 400px", "", [400, 300]],
      ["display: flex", "", [800, 600]],
      ["display: flex; width: 400px", "", [400, 300]],
      ["display: flex; width: 500px; height: 200px", "flex: 1", [500, 200]],
      [
        "display: flex; flex-direction: column; width: 500px; height: 200px",
        "flex: 1; min-height: 0",
        [500, 200],
      ],
      ["display: flex; flex-direction: column; width: 500px; height: 200px", "flex: 1", [500, 200]],
      ["display: flex; flex-direction: column; align-items: center; width: 400px", "", [400, 300]],
      ["display: grid; grid-template-rows: 1fr; width: 500px; height: 200px", "", [500, 200]],
      ["display: grid; place-items: center; width: 400px", "", [400, 300]],
      ["width: 400px", "display: inline-block", [400, 300]],
      ["", "position: absolute", [800, 600]],
      ["", "display: flex; align-items: center; width: 600px; height: 250px", [600, 250]],
    ];
    const found = [];
    for (const [parent, element] of cases)
      found.push([parent, element, await sizeIn(page, parent, element)]);
    expect(found).toEqual(cases);
  });

  it("looks the same under the page's own styles, and in a shadow root that it joins later", async () => {
    const page = await open("bare");
    const looks = await page.evaluate(async () => {
      const main = document.querySelector("main");
      const element = document.createElement("div");
      await mount(game, element).ready;
      const look = () => {
        runFrames();
        return [...element.querySelectorAll("button, h1")].map((each) => {
          const { color, textTransform } = getComputedStyle(each);
          return `${color} ${textTransform} ${each.offsetWidth} ${each.offsetHeight}`;
        });
      };
      main.append(element);
      const plain = look();
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(
        "main { text-transform: lowercase } button, h1, p { color: red; width: 100%; padding: 40px }",
      );
      document.adoptedStyleSheets.push(sheet);
      const styled = look();
      main.attachShadow({ mode: "open" }).append(element);
      return [plain, styled, look()];
    });
    expect(looks).toEqual([looks[0], looks[0], looks[0]]);
    expect(looks[0]).toContainEqual(expect.stringContaining("rgb(0, 255, 0) uppercase"));
  });

  it("in a frame, leaves the focus in a form that is being typed in", async () => {
    const page = await open("bare");
    await page.getByRole("textbox").focus();
    await page.evaluate(() => {
      document
        .querySelector("input")
        .after(Object.assign(document.createElement("iframe"), { src: "?" }));
    });
    await page.frameLocator("iframe").getByRole("dialog", { name: "Main menu" }).waitFor();
    await page.keyboard.type("a b");
    expect(await page.getByRole("textbox").inputValue()).toBe("a b");
  });

  it("far down a page, leaves Space to scroll, and pauses when it is scrolled away", async () => {
    const page = await open("bare");
    await page.evaluate(() => {
      const element = document.body.appendChild(document.createElement("div"));
      window.cosmic = mount(game, element);
      return cosmic.ready;
    });
    await page.keyboard.press("Space");
    await expect.poll(() => page.evaluate(() => scrollY), { timeout: 60_000 }).toBeGreaterThan(300);
    await page.keyboard.press("Enter");
    await click(page, "Start");
    await frames(page, 5);
    await page.evaluate(() => scrollTo(0, 0));
    await button(page, "Resume").waitFor();
    await page.keyboard.press("Enter");
    await frames(page, 5);
    expect(await stepsOf(page)).toBe(5);
  });

  it.each([
    [320, 500],
    [568, 260],
  ])(
    "at %i × %i has a bot in a duel, and no button smaller than a fingertip",
    async (width, height) => {
      const page = await open("game=bots&mode=duo", { ...PHONE, viewport: { width, height } });
      const smallest = () =>
        page
          .getByRole("button")
          .evaluateAll((buttons) =>
            Math.min(...buttons.flatMap((each) => [each.offsetWidth, each.offsetHeight])),
          );
      const atTitle = await smallest();
      await click(page, "Start");
      await page.getByText("Lefty is playing").waitFor();
      await finish(page);
      expect(Math.min(atTitle, await smallest())).toBe(44);
    },
  );
});
