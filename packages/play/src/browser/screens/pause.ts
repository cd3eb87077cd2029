import type { Host } from "../host.ts";
import { element } from "../page/dom.ts";
import type { Play } from "../shows/play.ts";
import { exportButton, filesButton, keyHelp, menuButton, pageButtons } from "./pages.ts";

export function showPause(host: Host, play: Play): void {
  const { page, extras } = host;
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
      extras.speeds?.speedButton(host),
      pageButtons(host, play.world, play.people, back),
      filesButton(host, back),
      exportButton(host, play.world),
      menuButton(host),
    ),
    keyHelp(host, play.world, play.people),
  );
}

export function restartButton(host: Host, { world, seats }: Play, kind = ""): HTMLElement {
  return host.page.button("Restart", () => host.guard(() => host.start(world.setup, seats)), kind);
}
