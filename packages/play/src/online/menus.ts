import { messageOf } from "@cosmic/core/internal";
import { OnlineError, type Peer } from "@cosmic/net";
import { describeMode, seatName } from "../activities/descriptions.ts";
import { action, type MenuContext, type MenuPlan } from "../menus/context.ts";
import { endingMenu } from "../menus/ending.ts";
import { replayDownload } from "../menus/file-actions.ts";
import { filesLink, helpLinks } from "../menus/links.ts";
import type { ActionItem, MenuItem } from "../menus/model.ts";
import { joined } from "../phrases.ts";
import { pilotsOf } from "../seats/lineup.ts";
import type { State } from "../session/state.ts";
import type { Invitation } from "./invitation.ts";
import { describeSeat } from "./status.ts";
import type { RoomWords } from "./words.ts";

const LOOPBACK = /^\w+:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

type Items = MenuPlan["items"];

/** What the menus show of a room, and do to it. */
export interface RoomControls {
  readonly peer: Peer;
  readonly invitation: Invitation;
  readonly words: RoomWords;
  name: string;
  rejoin(): void;
}

/** The menu that a state has while the session is in a room. */
export function roomMenu(context: MenuContext, room: RoomControls): MenuPlan | undefined {
  const { state } = context.session;
  if (state.type === "lobby") return lobbyMenu(context, room);
  if (state.type === "paused" && !state.isFrozen) return sideMenu(context, room, state);
  if (state.type === "ended") return rematchMenu(context, room, state);
  if (state.type === "failed") return stoppedMenu(context, room, state);
  const count = Math.ceil(room.peer.match?.countdown ?? 0);
  if (state.type !== "playing" || count === 0) return undefined;
  return { id: "countdown", title: String(count), lines: [room.words.getReady], items: [] };
}

function lobbyMenu(context: MenuContext, room: RoomControls): MenuPlan {
  const { peer, words, invitation } = room;
  const { preview } = peer;
  const plan = { id: "lobby", title: words.playOnline } as const;
  const leave = leaveAction(context, words);
  if (!preview || peer.status === "connecting") {
    // Under the same id, the button would keep the focus in the lobby, where Enter must not leave.
    const cancel = { ...leave, id: "cancel", label: words.cancel };
    return { ...plan, lines: [words.connecting], items: [cancel] };
  }
  const set = (name: string): void => {
    room.name = name;
  };
  return {
    ...plan,
    lines: [
      joined(preview.game.menu?.title, describeMode(preview)),
      words.invite,
      LOOPBACK.test(invitation.link) && words.linkIsLocal,
    ],
    items: [
      ...linkItems(context, room, "main"),
      invitation.name === undefined && {
        type: "text",
        id: "name",
        label: words.yourName,
        value: room.name,
        set,
      },
      ...seatItems(context, room),
      leave,
    ],
    problem: peer.link.isUp ? undefined : words.reconnecting,
    keyHelp: { world: preview, people: 1 },
  };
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
      ...linkItems(context, room),
      seatTable(room),
      ...helpLinks(context, seating),
      leaveAction(context, words),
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
  const { failure, seats } = peer;
  const own = seats.find(({ isMine }) => isMine);
  const rematch = action(
    "restart",
    own?.isReady ? words.waitingForOthers : words.rematch,
    () => peer.rematch(),
    "main",
  );
  const hasFreeSeat = seats.some(({ holder }) => holder === "free");
  return {
    ...endingMenu(context, state),
    items: [
      ...(failure ? [] : [own && rematch, ...seatItems(context, room)]),
      ...(!failure && hasFreeSeat ? linkItems(context, room) : []),
      filesLink(context),
      leaveAction(context, words),
    ],
    problem: failure && words.onlineFailure(failure.reason, failure.message),
  };
}

function stoppedMenu(
  context: MenuContext,
  room: RoomControls,
  { error, match }: State & { type: "failed" },
): MenuPlan {
  const { words } = room;
  const isOnline = error instanceof OnlineError;
  const mayPass = isOnline && ["no-relay", "lost", "full", "replaced"].includes(error.reason);
  return {
    id: "failure",
    title: isOnline ? words.onlineStopped : words.stopped,
    problem: isOnline ? words.onlineFailure(error.reason, error.message) : messageOf(error),
    items: [
      mayPass && action("rejoin", words.rejoin, () => room.rejoin(), "main"),
      context.offers("files") && match && replayDownload(context, match),
      { ...leaveAction(context, words), rank: mayPass ? "major" : "main" },
    ],
  };
}

function linkItems(
  context: MenuContext,
  { invitation, words }: RoomControls,
  rank?: "main",
): Items {
  const { link, copyLink } = invitation;
  const copy = (): unknown => copyLink?.().then(() => context.tell(words.linkCopied));
  return [
    { type: "link", id: "link", label: words.link, url: link },
    copyLink && action("copyLink", words.copyLink, copy, rank),
  ];
}

/** Who is there, with buttons for a player to fill a free seat with a bot, and to free it again. */
function seatItems({ session }: MenuContext, room: RoomControls): Items {
  const { peer, words } = room;
  const { seats } = peer;
  const free = seats.findIndex(({ holder }) => holder === "free");
  const ownBot = seats.findLastIndex(({ holder, isMine }) => isMine && holder === "bot");
  const mayAdd = free >= 0 && seats.some(({ isMine }) => isMine);
  const canWait = peer.terms?.rate === "turns";
  const pilots = pilotsOf(session.game).filter(({ isSlow }) => mayAdd && (canWait || !isSlow));
  return [
    seatTable(room),
    ...pilots.map(({ label }, at) =>
      action(`addBot:${at}`, words.addBot(seatName(label, words)), () => peer.seatBot(free, label)),
    ),
    ownBot >= 0 && action("removeBot", words.removeBot, () => peer.freeSeat(ownBot)),
  ];
}

function seatTable({ peer, words }: RoomControls): MenuItem {
  const rows = peer.seats.map(
    (seat, at) => [words.seat(at + 1), describeSeat(seat, !!peer.match, words)] as const,
  );
  const watching = peer.watchers > 0 ? [["", words.watchers(peer.watchers)] as const] : [];
  return { type: "table", id: "seats", label: "", rows: [...rows, ...watching] };
}

function leaveAction({ session, requests }: MenuContext, words: RoomWords): ActionItem {
  const quit = session.options.hasTitle === false && requests.quit;
  return action("leave", words.leave, quit || (() => session.goHome()));
}
