import game, { type Door, doorEvent } from "@cosmic/last-lantern";
import { openCabinet } from "../cabinet.ts";
import "./last-lantern.css";

function party(players: 1 | 2): { players: 1 | 2; doors: Door[] } {
  return { players, doors: [players > 1 ? "alone" : "friend", "online"] };
}

// The camp is the game's own title screen, and its doors start the other kinds of game.
const mounted = openCabinet(game, {
  isOnline: true,
  setup: party(1),
  screens: { title: false },
  words: { restart: "Back to camp", score: ([kills]) => `${kills} burned` },
});

mounted?.on("event", ({ event, mode }) => {
  if (mode !== "live" || !doorEvent.is(event)) return;
  if (event.door === "online") mounted.playOnline({ players: 2, doors: [] });
  else mounted.start(party(event.door === "friend" ? 2 : 1));
});
