import type { Host } from "../host.ts";
import { element } from "../page/dom.ts";
import type { Play } from "../shows/play.ts";
import { speedButton } from "./bar.ts";
import { exportButton, filesButton, keyHelp, menuButton, pageButtons } from "./pages.ts";

export function showPause(host: Host, play: Play): void {
  const { page, game } = host;
  const resume = (): void => host.resume();
  const back = (): void => showPause(host, play);
  page.open(
    "Paused",
    { back: resume },
    element("h2", "", "Paused"),
    element("div", "row", page.button("Resume", resume, "main"), restartButton(host, play)),
    element(
      "div",
      "row",
      // Also here because a gamepad cannot reach the bar.
      game.menu?.speeds && speedButton(host, game.menu.speeds),
      pageButtons(host, play.people, back),
      filesButton(host, back),
      exportButton(host, play.world),
      menuButton(host),
    ),
    keyHelp(host, play.people),
  );
}

export function restartButton(host: Host, { world, seats }: Play, kind = ""): HTMLElement {
  return host.page.button("Restart", () => host.guard(() => host.start(world.setup, seats)), kind);
}
