import { type MountedGame, mount } from "@cosmic/play/browser";
import { doorEvent } from "./camp.ts";
import game from "./game.ts";
import type { Door } from "./setup.ts";
import "./page.css";

/**
 * Puts the game in an element, with its own title screen in place of the host's.
 * @param online The address of a relay, if there is one.
 */
export function play(element: HTMLElement, online?: string): MountedGame {
  const party = (players: 1 | 2): { players: 1 | 2; doors: Door[] } => ({
    players,
    doors: [players > 1 ? "alone" : "friend", ...(online ? (["online"] as const) : [])],
  });
  element.classList.add("last-lantern");
  const mounted = mount(game, element, {
    setup: party(1),
    online,
    screens: { title: false },
    words: { restart: "Back to camp", score: ([kills]) => `${kills} burned` },
    inspector: false,
    files: false,
  });
  mounted.on("event", ({ event, mode }) => {
    if (mode !== "live" || !doorEvent.is(event)) return;
    if (event.door === "online") mounted.playOnline({ players: 2, doors: [] });
    else mounted.start(party(event.door === "friend" ? 2 : 1));
  });
  return mounted;
}
