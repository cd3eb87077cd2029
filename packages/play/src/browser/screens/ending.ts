import type { Ending } from "@cosmic/core";
import type { Host } from "../host.ts";
import { element } from "../page/dom.ts";
import type { Play } from "../shows/play.ts";
import { exportButton, filesButton, menuButton } from "./pages.ts";
import { restartButton } from "./pause.ts";

/** The ending's pop-up. Nothing is dimmed, so the field and the HUD stay in view. */
export function showEnding(host: Host, play: Play, standing?: string): void {
  const { page, game } = host;
  const { world } = play;
  const { message = "Game over", color = "#fff", background = "#03060a" } = world.ending as Ending;
  const popup = element("p", "popup", message);
  // A save may be anyone's, so its colours go only where nothing but a colour is accepted.
  popup.style.color = color;
  popup.style.backgroundColor = background;
  page.open(
    "Game over",
    { kind: `ending cosmic-${game.menu?.ending?.place ?? "center"}` },
    popup,
    standing && element("p", "note", standing),
    restartButton(host, play, "main"),
    element(
      "div",
      "row cosmic-minor",
      filesButton(host, () => showEnding(host, play, standing)),
      exportButton(host, world),
      menuButton(host),
    ),
  );
}
