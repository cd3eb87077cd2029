import { appendFileSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { click, describeInBrowser, useSite } from "@cosmic/browser-testing";
import { build, defaultClientConditions, preview } from "vite";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { scaffold } from "../src/scaffold.ts";
import { TEMPLATES } from "../src/templates.ts";

const TINY_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z"/></svg>`;

const WITH_A_SPRITE = `
import { image } from "@cosmic/core";

const dot = image(new URL("dot.svg", import.meta.url).href, { width: 8, height: 8 });
const main = document.body.appendChild(document.createElement("main"));
mount({ ...game, name: "dotted", assets: [dot], menu: { title: "Dotted" } }, main);
`;

describeInBrowser("a new game, built, under a strict content security policy", () => {
  let root: string;
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const { open } = useSite(async () => {
    root = mkdtempSync(join(tmpdir(), "cosmic-template-"));
    symlinkSync(
      join(import.meta.dirname, "../node_modules"),
      join(root, "node_modules"),
      "junction",
    );
    for (const template of TEMPLATES) scaffold(join(root, template.name), template);
    writeFileSync(join(root, "stars/src/dot.svg"), TINY_PICTURE);
    appendFileSync(join(root, "stars/src/main.ts"), WITH_A_SPRITE);
    const conditions = ["@cosmic/source", ...defaultClientConditions];
    for (const name of ["stars", "platformer", "online"]) {
      await build({ root: join(root, name), logLevel: "error", resolve: { conditions } });
    }
    return root;
  });

  it("stars fills the window and loads a small sprite", async () => {
    const page = await open("stars/dist/");
    const [game, dotted] = [page.locator(".cosmic-host").first(), page.getByRole("main")];
    expect(await game.boundingBox()).toEqual({ x: 0, y: 0, width: 800, height: 600 });
    await click(dotted, "Start");
    await dotted.getByRole("button", { name: "Pause" }).waitFor();
    expect(await page.locator("[rel=icon]").getAttribute("href")).toBe("./icon.svg");
  });

  it("platformer runs when a key is held", async () => {
    const page = await open("platformer/dist/");
    await click(page, "Start");
    await page.keyboard.down("ArrowRight");
    await page.getByText("Mind the gap").first().waitFor();
  });

  it("online starts a match between two pages, through the relay on Vite's server", async () => {
    const headers = { "Content-Security-Policy": "default-src 'self'" };
    const server = await preview({
      root: join(root, "online"),
      logLevel: "error",
      preview: { host: "127.0.0.1", port: 0, headers },
    });
    onTestFinished(() => server.close());
    const [host, guest] = [await open("online/dist/"), await open("online/dist/")];
    await host.goto(server.resolvedUrls.local[0]);
    await click(host, "Play online");
    await guest.goto(await host.getByLabel("Link", { exact: true }).inputValue());
    await click(host, "Start");
    await guest.getByText("You are player 2").first().waitFor();
    await host.getByText("You are player 1").first().waitFor();
  });
});
