import type { MenuContext, MenuPlan } from "../menus/context.ts";
import type { Menus } from "../menus/menus.ts";
import { proposalOf } from "../online/proposal.ts";
import type { Session } from "../session/session.ts";
import { titleItems, withScore } from "./board-pages.ts";
import { Boards } from "./boards.ts";
import { type MatchServices, matchItems } from "./match-pages.ts";

/** Without `enter`, the server is used only for scores. */
export type ServerServices = Omit<MatchServices, "enter"> & Partial<MatchServices>;

/** Adds a server's buttons to the start menu, and its leaderboard to each ending. */
export function addServerMenus(session: Session, menus: Menus, services: ServerServices): Boards {
  const { client, words, enter } = services;
  const boards = new Boards(session, client, words);
  let isForSeveral: boolean | undefined;

  function withButtons(plan: MenuPlan, context: MenuContext): MenuPlan {
    isForSeveral ||= !!enter && proposalOf(session).players > 1;
    const added = [
      ...(enter && isForSeveral ? matchItems(context, menus, { client, words, enter }) : []),
      ...titleItems(context, boards),
    ];
    const at = plan.items.findIndex((item) => item && item.id === "start") + 1;
    return { ...plan, items: plan.items.toSpliced(at, 0, ...added) };
  }

  menus.extend = (plan, context) => {
    const { state } = session;
    if (state.type === "title") return withButtons(plan, context);
    return state.type === "ended" ? withScore(plan, context, boards, state.activity) : plan;
  };
  return boards;
}
