import { randomUUID } from "node:crypto";
import { connect } from "@cosmic/net/node";
import { proposalOf } from "../online/proposal.ts";
import { enterRoom } from "../online/room.ts";
import type { Session } from "../session/session.ts";

/** Goes into the room at an address, and makes it if it is not there. */
export function joinRoom(session: Session, room: string, name = ""): void {
  session.stores.settings.refresh();
  enterRoom(session, proposalOf(session), {
    link: room,
    token: randomUUID(),
    create: true,
    name,
    connect: (peer) => connect(peer, room),
  });
}
