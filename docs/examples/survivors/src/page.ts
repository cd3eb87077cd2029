import { type MountedGame, mount } from "@cosmic/play/browser";
import { reseatEvent } from "./camp.ts";
import game from "./game.ts";
import "./page.css";

/** Puts the game in an element, with its own title screen in place of the host's. */
export function play(element: HTMLElement): MountedGame {
  element.classList.add("last-lantern");
  const mounted = mount(game, element, {
    setup: { canReseat: true },
    screens: { title: false },
    words: { restart: "Back to camp", score: ([kills]) => `${kills} burned` },
    inspector: false,
    files: false,
  });
  mounted.on("event", ({ event, mode }) => {
    if (mode === "live" && reseatEvent.is(event)) mounted.start({ players: event.players });
  });
  return mounted;
}
