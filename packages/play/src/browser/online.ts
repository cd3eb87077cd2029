import { connect } from "@cosmic/net/browser";
import type { Destination, Invitation } from "../online/invitation.ts";
import { proposalOf } from "../online/proposal.ts";
import { enterRoom } from "../online/room.ts";
import { playerToken, randomName } from "../online/token.ts";
import type { Session } from "../session/session.ts";
import { BrowserStorage } from "./browser-storage.ts";
import type { MountOptions } from "./options.ts";

type Addresses = Pick<MountOptions, "online" | "server">;

export function goOnline(session: Session, addresses: Addresses, to: Destination): void {
  if (!addresses.online && !addresses.server) {
    throw new Error("online play needs a relay: give its address to mount as `online`");
  }
  // While this code was being fetched, the game may have been unmounted or the button pressed again.
  if (session.state.type === "idle" || session.state.type === "lobby") return;
  enterRoom(session, proposalOf(session, to.setup), invitationTo(session, addresses, to));
}

function invitationTo(session: Session, addresses: Addresses, to: Destination): Invitation {
  const { room = randomName(), create = !to.room, findAnother } = to;
  const isStored = !addresses.online;
  const relay = addresses.online || `${addresses.server}`.replace(/\/*$/, "/rooms");
  // Each tab has its own session storage, so a reload is the same player without being asked.
  const twins = new BrowserStorage(`cosmic:${session.game.name}:twin:`, () => {}, "sessionStorage");
  const twin = twins.read(room);
  const link = pageAddress(room);
  return {
    ...{ room, link, create, isStored, findAnother },
    autoStart: !!findAnother,
    token: playerToken(session),
    twin: twin === undefined ? undefined : Number(twin),
    connect: (peer) => connect(peer, roomAddress(relay, room)),
    copyLink: () => copy(link),
    renew: () => invitationTo(session, addresses, {}),
    onEnter: () => showAddress(link),
    onWelcome: (which) => void twins.write(room, String(which)),
    onLeave() {
      twins.write(room, undefined);
      showAddress(pageAddress(undefined));
    },
  };
}

function showAddress(address: string): void {
  history.replaceState(history.state, "", address);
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

async function copy(text: string): Promise<boolean> {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Only the older way works in another site's iframe, and on a page that is not secure.
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  try {
    if (!isCopied) await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
