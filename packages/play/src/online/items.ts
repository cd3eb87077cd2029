import { seatName } from "../activities/descriptions.ts";
import { action, type MenuContext, type MenuPlan, withBack } from "../menus/context.ts";
import type { ActionItem, MenuItem } from "../menus/model.ts";
import { pilotsOf } from "../seats/lineup.ts";
import type { RoomControls } from "./room-controls.ts";
import { describeSeat, nameOf } from "./status.ts";

type Items = MenuPlan["items"];

export function linkItems(
  context: MenuContext,
  room: RoomControls,
  rank?: ActionItem["rank"],
): Items {
  const { invitation, words } = room;
  const copy = async (): Promise<void> =>
    context.tell((await invitation.copyLink?.()) ? words.linkCopied : words.linkNotCopied);
  return [
    { type: "link", id: "link", label: words.link, url: invitation.link },
    invitation.copyLink && action("copyLink", words.copyLink, copy, rank),
  ];
}

export function nameItem(room: RoomControls): MenuItem | false {
  const set = (name: string): void => {
    room.name = name;
  };
  const label = room.words.yourName;
  const isTyped = room.invitation.name === undefined;
  return isTyped && { type: "text", id: "name", label, value: room.name, set };
}

export function seatTable({ peer, words }: RoomControls): MenuItem {
  const rows = peer.seats.map(
    (seat, at) => [words.seat(at + 1), describeSeat(seat, !!peer.match, words)] as const,
  );
  const watching = peer.watchers > 0 ? [["", words.watchers(peer.watchers)] as const] : [];
  return { type: "table", id: "seats", label: "", rows: [...rows, ...watching] };
}

/** Between matches: who is there, with buttons to fill the free seats and to free others. */
export function seatItems(context: MenuContext, room: RoomControls): Items {
  const { peer, words } = room;
  const { seats } = peer;
  const free = seats.flatMap(({ holder }, at) => (holder === "free" ? at : []));
  const own = seats.find(({ isMine, holder }) => isMine && holder === "person");
  const bot = seats.findLastIndex(
    ({ holder, isMine }) => holder === "bot" && (isMine || own?.isHost),
  );
  const pilots = own && free.length > 0 ? pilotsFor(context, room) : [];
  // The host needs this only when somebody is in the way.
  const isInTheWay = (at: number): boolean => peer.watchers > 0 || !seats[at]?.isPresent;
  const removals = seats.map(({ holder, isMine }, at) => {
    const isOffered = own?.isHost && holder === "person" && !isMine && isInTheWay(at);
    const label = words.freeSeatOf(nameOf(seats, at, words));
    return isOffered && action(`freeSeat:${at}`, label, () => peer.freeSeat(at));
  });
  return [
    seatTable(room),
    !own && free.length > 0 && action("sit", words.takeSeat, () => peer.rematch(), "major"),
    ...pilots.map(({ label }, at) =>
      action(`addBot:${at}`, words.addBot(seatName(label, words)), () =>
        peer.seatBot(free[0] as number, label),
      ),
    ),
    fillAction(context, room),
    bot >= 0 && action("removeBot", words.removeBot, () => peer.freeSeat(bot)),
    ...removals,
  ];
}

/** For the host, while there are free seats and the game has a bot. */
export function fillAction(context: MenuContext, room: RoomControls): ActionItem | undefined {
  const { peer, words } = room;
  const free = peer.seats.flatMap(({ holder }, at) => (holder === "free" ? at : []));
  const [pilot] = pilotsFor(context, room);
  const isHost = peer.seats.some((seat) => seat.isMine && seat.isHost);
  if (!pilot || !isHost || free.length === 0) return undefined;
  return action("fill", words.fillWithBots, () => {
    for (const seat of free) peer.seatBot(seat, pilot.label);
    room.start();
  });
}

/** A slow bot needs a game that waits for it, and a server that keeps secrets waits for none. */
function pilotsFor({ session }: MenuContext, { peer }: RoomControls): ReturnType<typeof pilotsOf> {
  const canWait = peer.terms?.rate === "turns" && !peer.terms.hasSecrets;
  return pilotsOf(session.game).filter(({ isSlow }) => canWait || !isSlow);
}

export function leaveAction({ session, requests }: MenuContext, room: RoomControls): ActionItem {
  const quit = session.options.hasTitle === false && requests.quit;
  return action("leave", room.words.leave, quit || (() => session.goHome()));
}

/** In mid-match the seat cannot be had back, so a player is asked first. */
export function leaveMatchAction(context: MenuContext, room: RoomControls): ActionItem {
  const { peer, words } = room;
  const leave = leaveAction(context, room);
  const giveUpSeat = (): void => {
    peer.leave();
    leave.run();
  };
  const question = (): MenuPlan =>
    withBack(context, {
      id: "confirm",
      title: words.confirmLeave,
      lines: [words.othersPlayOn],
      items: [{ ...leave, id: "confirm", rank: "major", run: giveUpSeat }],
    });
  return peer.player === undefined ? leave : { ...leave, run: () => context.open(question) };
}

/** The ways on after a failure: the same room again if it may still be there, or else a new one. */
export function recoveryItems(room: RoomControls, reason: string): Items {
  const { words } = room;
  const isAsleep = room.invitation.isStored && reason === "idle";
  if (mayRejoin(reason) || isAsleep)
    return [action("rejoin", words.rejoin, () => room.rejoin(), "main")];
  const isHopeless = ["protocol", "origin", "secrets"].includes(reason);
  return [!isHopeless && action("newRoom", words.newRoom, () => room.renew(), "main")];
}

export function mayRejoin(reason: string): boolean {
  return ["no-relay", "lost", "full", "replaced", "limit", "fault"].includes(reason);
}
