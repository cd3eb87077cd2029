import { createHmac } from "node:crypto";
import { connect } from "@cosmic/net/node";
import type { Invitation } from "../online/invitation.ts";
import { proposalOf } from "../online/proposal.ts";
import { enterRoom } from "../online/room.ts";
import { playerToken } from "../online/token.ts";
import type { Session } from "../session/session.ts";

/** Goes into the room at an address, and makes it if it is not there. */
export function joinRoom(session: Session, room: string, name = ""): void {
  session.stores.settings.refresh();
  // A terminal visits anybody's relay, so each is given a token that is of no use at another.
  const where = `${new URL(room).origin} ${name}`;
  const invitation: Invitation = {
    ...{ room, name, link: room, create: true },
    token: createHmac("sha256", playerToken(session)).update(where).digest("hex"),
    connect: (peer) => connect(peer, room),
    renew: () => invitation,
  };
  enterRoom(session, proposalOf(session), invitation);
}
