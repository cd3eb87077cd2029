import { messageOf } from "@cosmic/core/internal";
import { OnlineError } from "@cosmic/net";
import { describeMode } from "../activities/descriptions.ts";
import { action, type MenuContext, type MenuPlan } from "../menus/context.ts";
import { endingMenu } from "../menus/ending.ts";
import { replayDownload } from "../menus/file-actions.ts";
import { filesLink, helpLinks } from "../menus/links.ts";
import { joined } from "../phrases.ts";
import type { State } from "../session/state.ts";
import {
  fillAction,
  leaveAction,
  leaveMatchAction,
  linkItems,
  mayRejoin,
  nameItem,
  recoveryItems,
  seatItems,
  seatTable,
} from "./items.ts";
import type { RoomControls } from "./room-controls.ts";
import { nameOf } from "./status.ts";

const LOOPBACK = /^\w+:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

/** The menu that a state has while the session is in a room. */
export function roomMenu(context: MenuContext, room: RoomControls): MenuPlan | undefined {
  const { state } = context.session;
  const waitingMenu = room.invitation.findAnother ? quickMatchMenu : lobbyMenu;
  if (state.type === "lobby") return arrivalMenu(context, room) ?? waitingMenu(context, room);
  if (state.type === "paused" && !state.isFrozen) return sideMenu(context, room, state);
  if (state.type === "ended") return rematchMenu(context, room, state);
  if (state.type === "failed") return stoppedMenu(context, room, state);
  const count = Math.ceil(room.peer.match?.countdown ?? 0);
  if (state.type !== "playing" || count === 0) return undefined;
  return { id: "countdown", title: String(count), lines: [room.words.getReady], items: [] };
}

/** What is shown until the relay has let this player in. */
function arrivalMenu(context: MenuContext, room: RoomControls): MenuPlan | undefined {
  const { peer, words } = room;
  const plan = { id: "lobby", title: words.playOnline } as const;
  // Under the id "leave", the button would keep the focus in the lobby, where Enter must not leave.
  const cancel = { ...leaveAction(context, room), id: "cancel", label: words.cancel };
  if (peer.failure?.reason === "in-use") {
    const items = [
      action("rejoin", words.playHere, () => room.rejoin(), "main"),
      action("another", words.joinAsAnother, () => room.joinAsAnother(), "major"),
      { ...cancel, id: "back" },
    ];
    return { ...plan, lines: [words.alreadyHere], items };
  }
  if (peer.preview && peer.status !== "connecting") return undefined;
  return { ...plan, lines: [words.connecting], items: [cancel] };
}

function lobbyMenu(context: MenuContext, room: RoomControls): MenuPlan {
  const { peer, words, invitation } = room;
  const { preview, terms, canStart } = peer;
  const isAlone = peer.seats.every(({ holder, isMine }) => holder === "free" || isMine);
  const isStartMain = canStart && (!isAlone || peer.seats.every(({ isMine }) => isMine));
  const speed = terms && terms.speed !== 1 && terms.rate !== "turns" && `×${terms.speed}`;
  return {
    id: "lobby",
    title: words.playOnline,
    lines: [
      preview && joined(preview.game.menu?.title, describeMode(preview), speed),
      nextMove(room),
      LOOPBACK.test(invitation.link) && words.linkIsLocal,
    ],
    items: [
      canStart && action("start", words.start, () => room.start(), isStartMain ? "main" : "major"),
      ...linkItems(context, room, isStartMain ? "major" : "main"),
      nameItem(room),
      ...seatItems(context, room),
      leaveAction(context, room),
    ],
    problem: peer.link.isUp ? undefined : words.reconnecting,
    keyHelp: preview && { world: preview, people: 1 },
  };
}

/** The lobby among strangers. Nobody is invited, and bots are offered only after a wait. */
function quickMatchMenu(context: MenuContext, room: RoomControls): MenuPlan {
  const { peer, words, hasWaited } = room;
  const { preview, canStart } = peer;
  const fill = hasWaited && fillAction(context, room);
  return {
    id: "lobby",
    title: words.quickMatch,
    lines: [preview && describeMode(preview), words.lookingForPlayers],
    items: [
      nameItem(room),
      seatTable(room),
      fill && { ...fill, rank: "main" },
      hasWaited && canStart && action("start", words.startNow, () => room.start(), "major"),
      { ...leaveAction(context, room), label: words.cancel },
    ],
    problem: peer.link.isUp ? undefined : words.reconnecting,
    keyHelp: preview && { world: preview, people: 1 },
  };
}

/** What the lobby is waiting for. */
function nextMove({ peer, words, invitation }: RoomControls): string {
  const { seats, terms } = peer;
  const host = seats.findIndex(({ isHost }) => isHost);
  const missing = (terms?.minPlayers ?? 0) - seats.filter(({ isPresent }) => isPresent).length;
  if (invitation.autoStart) return words.lookingForPlayers;
  if (!seats[host]?.isMine) return words.waitingForHost(nameOf(seats, host, words));
  return missing > 0 ? words.invite(missing) : words.startWhenReady;
}

/** Takes the pause menu's place. The game runs on behind it. */
function sideMenu(
  context: MenuContext,
  room: RoomControls,
  { activity }: State & { type: "paused" },
): MenuPlan {
  const { words } = room;
  const resume = (): void => context.session.resume();
  const seating = { world: activity.world, people: activity.lineup.people.length };
  return {
    id: "pause",
    title: words.playOnline,
    lines: [words.playGoesOn],
    items: [
      action("resume", words.resume, resume, "main"),
      room.keepsSeat &&
        action("later", words.continueLater, leaveAction(context, room).run, "major"),
      ...linkItems(context, room),
      nameItem(room),
      seatTable(room),
      ...helpLinks(context, seating),
      leaveMatchAction(context, room),
    ],
    back: resume,
    keyHelp: seating,
  };
}

function rematchMenu(
  context: MenuContext,
  room: RoomControls,
  state: State & { type: "ended" },
): MenuPlan {
  const { peer, words } = room;
  const { failure, seats, link } = peer;
  const own = seats.find(({ isMine }) => isMine);
  const label = own?.isReady ? words.waitingForOthers : words.rematch;
  const hasFreeSeat = seats.some(({ holder }) => holder === "free");
  const playAgain = [
    own && action("restart", label, () => peer.rematch(), "main"),
    own?.isReady && peer.canStart && action("start", words.startNow, () => room.start(), "major"),
    ...seatItems(context, room),
    ...(hasFreeSeat ? linkItems(context, room) : []),
  ];
  const cut = link.isUp ? undefined : words.reconnecting;
  return {
    ...endingMenu(context, state),
    items: [
      ...(failure ? recoveryItems(room, failure.reason) : playAgain),
      filesLink(context),
      leaveAction(context, room),
    ],
    problem: failure ? words.onlineFailure(failure.reason, failure.message) : cut,
  };
}

function stoppedMenu(
  context: MenuContext,
  room: RoomControls,
  { error, match }: State & { type: "failed" },
): MenuPlan {
  const { words } = room;
  const isOnline = error instanceof OnlineError;
  const reason = isOnline ? error.reason : "crashed";
  // A replay holds the whole world, so it is not for one who can still go back to the match.
  const hasReplay = context.offers("files") && !mayRejoin(reason);
  return {
    id: "failure",
    title: isOnline ? words.onlineStopped : words.stopped,
    problem: isOnline ? words.onlineFailure(reason, error.message) : messageOf(error),
    items: [
      ...recoveryItems(room, reason),
      hasReplay && match && replayDownload(context, match),
      { ...leaveAction(context, room), rank: "major" },
    ],
  };
}
