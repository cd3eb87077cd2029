import type { Ending } from "@cosmic/core";
import type { Host } from "../host.ts";
import { element } from "../page/dom.ts";
import type { Play } from "../shows/play.ts";
import { exportButton, filesButton, menuButton } from "./pages.ts";
import { restartButton } from "./pause.ts";

/** The ending's pop-up. Nothing is dimmed, so the field and the HUD stay in view. */
export function showEnding(host: Host, play: Play, isRecord: boolean): void {
  const { page, game, memory } = host;
  const { world } = play;
  const { message = "Game over", color = "#fff", background = "#03060a" } = world.ending as Ending;
  const popup = element("p", "popup", message);
  // A save may be anyone's, so its colours go only where nothing but a colour is accepted.
  popup.style.color = color;
  popup.style.backgroundColor = background;
  const scores = Array.from({ length: world.players }, (_, player) => world.score(player));
  const best = memory.scores.of(world)[0]?.score;
  const standing = isRecord ? " · New high score" : best ? ` · Best ${best}` : "";
  page.open(
    "Game over",
    { kind: game.menu?.ending?.place === "bottom" ? "ending cosmic-bottom" : "ending" },
    popup,
    game.score && element("p", "note", `Score ${scores.join(" : ")}${standing}`),
    element(
      "div",
      "row",
      restartButton(host, play, "main"),
      filesButton(host, () => showEnding(host, play, isRecord)),
      exportButton(host, world),
      menuButton(host),
    ),
  );
}
