import { expect, it, vi } from "vitest";

vi.mock("pixi.js", () => {
  throw new Error("PixiJS was imported outside a browser");
});

it("can be imported in Node, because it loads PixiJS only when asked for a renderer", async () => {
  // The mock reaches only source, and only modules that no earlier test has loaded.
  vi.resetModules();
  expect(await import("../src/index.ts")).toHaveProperty("pixiRenderer");
});
