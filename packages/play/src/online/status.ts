import type { Peer, RoomSeat } from "@cosmic/net";
import { seatName } from "../activities/descriptions.ts";
import { joined } from "../phrases.ts";
import type { RoomWords } from "./words.ts";

/** The line that is kept in sight during play: who one is, who is missing, and how the link is. */
export function statusOf(peer: Peer, isWaiting: boolean, words: RoomWords): string {
  const { link, seats, status, watchers } = peer;
  if (peer.failure) return "";
  if (!link.isUp) return words.reconnecting;
  const own = seats.findIndex(({ holder, isMine }) => isMine && holder === "person");
  const missing = seats.map(({ holder, name, isPresent }, at) => {
    const who = (holder === "person" && name) || words.seat(at + 1);
    return !isPresent && (holder === "free" ? words.hasLeft(who) : words.isAway(who));
  });
  const delay = 10 * Math.round(100 * (peer.match?.inputDelay ?? 0));
  return joined(
    status === "countdown" && words.getReady,
    status === "catching-up" && words.catchingUp,
    own < 0 ? words.youAreWatching : words.youAre(own + 1),
    isWaiting && words.waitingForOthers,
    ...missing,
    watchers > 0 && words.watchers(watchers),
    words.roundTrip(Math.round(link.roundTrip)),
    own >= 0 && delay > 0 && words.inputDelay(delay),
  );
}

/** Who has a seat. One's own name is left out, so that typing it does not remake the menu. */
export function describeSeat(seat: RoomSeat, showsReady: boolean, words: RoomWords): string {
  const { holder, name, isMine, isPresent, isReady } = seat;
  if (holder === "free") return words.freeSeat;
  const who =
    holder === "bot" ? words.bot(seatName(name, words)) : isMine ? words.you : name || words.guest;
  return joined(who, !isPresent && words.away, isPresent && showsReady && isReady && words.ready);
}
