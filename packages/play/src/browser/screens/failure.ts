import type { Host } from "../host.ts";
import { element, labeled, messageOf } from "../page/dom.ts";
import { menuButton } from "./pages.ts";
import { restartButton } from "./pause.ts";

/** Stops the game and says why. The recording that led here can be had, for a bug report. */
export function showFailure(host: Host, error: unknown): void {
  const { page, play, projector } = host;
  if (page.isClosed) return;
  console.error(error);
  const world = projector.show?.world;
  const hasLoaded = !!projector.renderer;
  const title = hasLoaded ? "The game has stopped" : "The game could not load";
  // Nothing steps, draws or saves the broken world again.
  projector.load(world && { world, isReady: () => false, step: () => [], isBroken: true });
  host.inspector?.close();
  page.clear();
  const download = async (): Promise<void> =>
    (await import("../tools/files.ts")).downloadReplay(play?.recorder);
  page.open(
    title,
    {},
    element("h2", "", title),
    element("div", "", labeled(element("p", "problem", messageOf(error)), "alert")),
    element(
      "div",
      "row",
      play && [restartButton(host, play, "main"), page.button("Download replay", download)],
      hasLoaded ? menuButton(host) : page.button("Try again", () => host.boot(), "main"),
    ),
  );
}
