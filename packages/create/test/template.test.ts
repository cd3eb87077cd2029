import { appendFileSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { click, describeInBrowser, useSite } from "@cosmic/browser-testing";
import { build, defaultClientConditions } from "vite";
import { afterAll, expect, it } from "vitest";
import { scaffold } from "../src/scaffold.ts";

const TINY_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z"/></svg>`;

const WITH_A_SPRITE = `
import { image } from "@cosmic/core";

const dot = image(new URL("dot.svg", import.meta.url).href, { width: 8, height: 8 });
const main = document.body.appendChild(document.createElement("main"));
mount({ ...game, name: "dotted", assets: [dot], menu: { title: "Dotted" } }, main);
`;

describeInBrowser("a new game, built", () => {
  let root: string;
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const { open } = useSite(async () => {
    root = mkdtempSync(join(tmpdir(), "cosmic-template-"));
    scaffold(root);
    symlinkSync(
      join(import.meta.dirname, "../node_modules"),
      join(root, "node_modules"),
      "junction",
    );
    writeFileSync(join(root, "src/dot.svg"), TINY_PICTURE);
    appendFileSync(join(root, "src/main.ts"), WITH_A_SPRITE);
    const conditions = ["@cosmic/source", ...defaultClientConditions];
    await build({ root, logLevel: "error", resolve: { conditions } });
    return join(root, "dist");
  });

  it("fills the window and loads a small sprite under a strict content security policy", async () => {
    const page = await open("");
    const [game, dotted] = [page.locator(".cosmic-host").first(), page.getByRole("main")];
    expect(await game.boundingBox()).toEqual({ x: 0, y: 0, width: 800, height: 600 });
    await click(dotted, "Start");
    await dotted.getByRole("button", { name: "Pause" }).waitFor();
    expect(await page.locator("[rel=icon]").getAttribute("href")).toBe("./icon.svg");
  });
});
