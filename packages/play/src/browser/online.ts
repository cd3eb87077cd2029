import { connect } from "@cosmic/net/browser";
import { proposalOf } from "../online/proposal.ts";
import { enterRoom } from "../online/room.ts";
import type { Session } from "../session/session.ts";
import { BrowserStorage } from "./browser-storage.ts";

/**
 * Goes into the room that a link names, as the same player as before if this tab has been there.
 * With none named, it makes one for a game with this setup, under a name that nobody could guess.
 */
export function goOnline(session: Session, relay?: string, setup?: object, named?: string): void {
  if (!relay) throw new Error("online play needs a relay: give its address to mount as `online`");
  // While this code was being fetched, the game may have been unmounted or the button pressed again.
  if (session.state.type === "idle" || session.state.type === "lobby") return;
  const room = named ?? randomName();
  // Each tab has its own session storage, so a reload is the same player and a new tab is another.
  const tokens = new BrowserStorage(
    `cosmic:${session.game.name}:room:`,
    () => {},
    "sessionStorage",
  );
  const token = tokens.read(room) ?? randomName();
  const link = pageAddress(room);
  enterRoom(session, proposalOf(session, setup), {
    link,
    token,
    create: !named,
    connect: (peer) => connect(peer, roomAddress(relay, room)),
    // A page that is not secure has no clipboard.
    copyLink: navigator.clipboard && (() => navigator.clipboard.writeText(link)),
    onLeave: () => history.replaceState(history.state, "", pageAddress(undefined)),
  });
  tokens.write(room, token);
  history.replaceState(history.state, "", link);
}

function pageAddress(room: string | undefined): string {
  const url = new URL(location.href);
  if (room === undefined) url.searchParams.delete("room");
  else url.searchParams.set("room", room);
  return url.href;
}

function roomAddress(relay: string, room: string): string {
  const url = new URL(relay, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.pathname = `${url.pathname.replace(/\/$/, "")}/${encodeURIComponent(room)}`;
  return url.href;
}

/** 128 random bits. `crypto.randomUUID` is missing from a page that is not secure, as on a home network. */
function randomName(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(36).padStart(7, "0")).join("");
}
