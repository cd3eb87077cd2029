import type { Peer, RoomSeat } from "@cosmic/net";
import { seatName } from "../activities/descriptions.ts";
import { joined } from "../phrases.ts";
import type { RoomWords } from "./words.ts";

/** The line that is kept in sight during play: who one is, who is missing, and how the link is. */
export function statusOf(peer: Peer, words: RoomWords): string {
  const { link, seats, status, watchers, player, match, terms } = peer;
  if (peer.failure || !match) return "";
  if (!link.isUp) return words.reconnecting;
  // Where seats may be empty, one that is left is no news.
  const isEverySeatNeeded = terms?.minPlayers === seats.length;
  const missing = seats.map(({ holder, isPresent }, at) => {
    if (holder !== "free") return !isPresent && words.isAway(nameOf(seats, at, words));
    return isEverySeatNeeded && words.hasLeft(nameOf(match.confirmed.seats, at, words));
  });
  const delay = 10 * Math.round(100 * match.inputDelay);
  const { waitingFor, turnSecondsLeft } = match;
  const names = waitingFor.map((at) => nameOf(seats, at, words));
  return joined(
    status === "countdown" && words.getReady,
    status === "catching-up" && words.catchingUp,
    player === undefined ? words.youAreWatching : words.youAre(player + 1),
    names.length > 0 &&
      (waitingFor.includes(player ?? -1) ? words.yourTurn : words.waitingFor(names)),
    names.length > 0 && turnSecondsLeft !== undefined && words.timeLeft(Math.ceil(turnSecondsLeft)),
    ...missing,
    watchers > 0 && words.watchers(watchers),
    words.roundTrip(Math.round(link.roundTrip)),
    player !== undefined && delay > 0 && words.inputDelay(delay),
  );
}

export function nameOf(seats: readonly { name: string }[], at: number, words: RoomWords): string {
  return seats[at]?.name || words.seat(at + 1);
}

/** Who has a seat. One's own name is left out, so that typing it does not remake the menu. */
export function describeSeat(seat: RoomSeat, showsReady: boolean, words: RoomWords): string {
  const { holder, name, isMine, isPresent, isReady, isHost } = seat;
  if (holder === "free") return words.freeSeat;
  if (holder === "bot") return words.bot(seatName(name, words));
  return joined(
    isMine ? words.you : name || words.guest,
    isHost && !showsReady && words.host,
    !isPresent && words.away,
    isPresent && showsReady && isReady && words.ready,
  );
}
