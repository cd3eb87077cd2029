import type { Game } from "@cosmic/core";
import { type Mounted, type MountOptions, mount } from "@cosmic/play/browser";

declare global {
  interface Window {
    /** The mounted game, for the console and for browser tests. */
    cosmic: Mounted;
  }
}

const withPixi: MountOptions["renderer"] = async (parent, images) =>
  (await import("@cosmic/pixi")).pixiRenderer(parent, images);

/** Fills the page with a game. `?seed=7` fixes its chance, and `?renderer=canvas` skips Pixi. */
export function openCabinet(game: Game): void {
  const main = document.querySelector("main") as HTMLElement;
  const query = new URLSearchParams(location.search);
  const seed = query.get("seed");
  if (seed !== null && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32)) {
    main.textContent = `?seed: expected a whole number from 0 to 4294967295, found "${seed}"`;
    return;
  }
  window.cosmic = mount(game, main, {
    renderer: query.get("renderer") === "canvas" ? undefined : withPixi,
    seed: seed === null ? undefined : Number(seed),
    onQuit: () => location.assign("../"),
  });
}
