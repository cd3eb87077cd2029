import { World } from "@cosmic/core";
import type { LiveGame } from "../activities/activity.ts";
import { describeMode } from "../activities/descriptions.ts";
import { action, type MenuContext, type MenuPlan, type Page, withBack } from "../menus/context.ts";
import type { ActionItem, MenuItem } from "../menus/model.ts";
import { joined } from "../phrases.ts";
import { watchReplay } from "../session/replays.ts";
import { type Boards, hasBoards, rulesOf } from "./boards.ts";
import type { Entry } from "./client.ts";

/** The start menu's buttons for the daily seed and the boards. */
export function titleItems(context: MenuContext, boards: Boards): MenuItem[] {
  const { game } = context.session;
  if (!hasBoards(game)) return [];
  const play = (): Promise<void> => context.after(boards.daily(), (daily) => boards.start(daily));
  const daily = action("daily", boards.words.dailyChallenge, play, "major");
  return [daily, ...boardLink(context, boards, boards.setup, game.leaderboard?.seeds === "daily")];
}

/** An ending, with what became of its score or a button to send it. */
export function withScore(
  plan: MenuPlan,
  context: MenuContext,
  boards: Boards,
  match: LiveGame,
): MenuPlan {
  if (!boards.isEligible(match)) return plan;
  const isDaily = match.world.seed === boards.remembered.daily?.seed;
  const open = (): void => context.open(sendPage(boards, match));
  const [first, ...rest] = plan.items.filter(Boolean);
  return {
    ...plan,
    lines: [...(plan.lines ?? []), boards.lineFor(match)],
    items: [
      first,
      boards.canSend(match) && action("sendScore", boards.words.sendScore, open, "major"),
      ...boardLink(context, boards, rulesOf(match.world), isDaily),
      ...rest,
    ],
  };
}

function boardLink(
  context: MenuContext,
  boards: Boards,
  setup: object,
  isToday: boolean,
): ActionItem[] {
  const open = (): Promise<void> =>
    context.after(
      Promise.all([boards.client.board(setup, false), boards.client.board(setup, true)]),
      (tables) => context.open(boardPage(boards, setup, tables, Number(isToday))),
    );
  return context.offers("leaderboard")
    ? [action("leaderboard", boards.words.leaderboard, open)]
    : [];
}

/** @param tables The all-time board, and today's. */
function boardPage(boards: Boards, setup: object, tables: readonly Entry[][], first: number): Page {
  const { words, client } = boards;
  let chosen = first;
  const choose = (index: number): void => {
    chosen = index;
  };
  return (context) => {
    const { session } = context;
    const entries = (tables[chosen] ?? []).map(
      ({ id, rank, name, score, date, isMine, replay }) => ({
        ...action(`entry:${id}`, words.boardEntry(rank, name, score), () =>
          context.after(client.replay(replay), (text) => watchReplay(session, text)),
        ),
        note: joined(
          isMine && words.yourEntry,
          session.words.date(Date.parse(date)),
          words.watchEntry,
        ),
      }),
    );
    const choices = [words.allTime, words.today];
    return withBack(context, {
      id: "leaderboard",
      title: words.leaderboard,
      lines: [
        describeMode(World.start(session.game, { setup })),
        entries.length === 0 && words.emptyBoard,
      ],
      items: [
        { type: "select", id: "period", label: words.period, choices, chosen, choose },
        ...(boards.remembered.isAlwaysSent === undefined ? [] : senderItems(boards)),
        ...entries,
      ],
    });
  };
}

function sendPage(boards: Boards, match: LiveGame): Page {
  const { words } = boards;
  return (context) => {
    const send = (): void => {
      const { name, isAlwaysSent = false } = boards.remembered;
      if (!name?.trim()) throw new Error(words.needsName);
      boards.remember({ isAlwaysSent });
      boards.send(match);
      context.back();
    };
    return withBack(context, {
      id: "sendScore",
      title: words.sendScore,
      lines: [words.aboutSending],
      items: [...senderItems(boards), action("send", words.sendScore, send, "main")],
    });
  };
}

function senderItems(boards: Boards): MenuItem[] {
  const { words } = boards;
  const { name = "", isAlwaysSent = false } = boards.remembered;
  return [
    {
      type: "text",
      id: "name",
      label: words.boardName,
      value: name,
      set: (value) => boards.remember({ name: value }),
    },
    {
      type: "toggle",
      id: "alwaysSend",
      label: words.sendsScores,
      isOn: isAlwaysSent,
      set: (isOn) => boards.remember({ isAlwaysSent: isOn }),
    },
  ];
}
