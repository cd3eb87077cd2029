import { Peer } from "@cosmic/net";
import { connect } from "@cosmic/net/node";
import { expect, onTestFinished } from "vitest";
import { Ledger } from "./games.js";
import { PATIENTLY } from "./hosts.ts";

/** A real peer on a real socket. It gives the inputs that a test puts in `plan`, and keeps all that it hears. */
export function join(game, url: string, room: string, options = {}) {
  const { token = crypto.randomUUID(), input = () => player.plan.shift() } = options;
  const peer = new Peer(game, {
    now: () => performance.now(),
    countdown: 0,
    ...options,
    token,
    input,
  });
  const { link } = peer;
  const received = link.received.bind(link);
  link.received = (text) => {
    player.heard.push(text);
    received(text);
  };
  const disconnect = connect(peer, `${url.replace("http", "ws")}/rooms/${room}`);
  const timer = setInterval(() => player.events.push(...peer.update()), 5);
  const player = {
    peer,
    token,
    plan: [],
    heard: [],
    events: [],
    get world() {
      return peer.match?.confirmed;
    },
    get moves() {
      return player.world?.first(Ledger).moves;
    },
    pick: (...ids) => player.plan.push(...ids.map((pick) => ({ pick }))),
    /** As closing the tab does. The seat is not given up. */
    hangUp() {
      clearInterval(timer);
      disconnect();
    },
  };
  onTestFinished(player.hangUp);
  return player;
}

export const until = (isSo: () => unknown) => expect.poll(isSo, PATIENTLY).toBeTruthy();

/** Ada in seat 0 and Bo in seat 1, once their match has begun. */
export async function seatTwo(game, url: string, room: string, options = {}) {
  const ada = join(game, url, room, { name: "Ada", ...options });
  await until(() => ada.peer.status === "lobby");
  const bo = join(game, url, room, { name: "Bo", ...options });
  await until(() => ada.world && bo.world);
  return [ada, bo];
}
