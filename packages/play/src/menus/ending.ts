import { joined } from "../phrases.ts";
import type { State } from "../session/state.ts";
import { action, type MenuContext, type MenuPlan } from "./context.ts";
import { exportAction, filesLink, leaveAction, scoresLink } from "./links.ts";

export function endingMenu(context: MenuContext, state: State & { type: "ended" }): MenuPlan {
  const { session, words } = context;
  const { world } = state.activity.recorder;
  const { scores, best, isNewBest } = state.result;
  const standing = isNewBest ? words.newHighScore : best !== undefined && words.best(best);
  return {
    id: "ending",
    title: world.ending?.message ?? words.gameOver,
    lines: [scores.length > 0 && joined(words.score(scores), standing)],
    items: [
      action("restart", words.restart, () => session.restart(), "main"),
      scoresLink(context, world),
      filesLink(context),
      exportAction(context, world),
      leaveAction(context),
    ],
    isLocked: !state.isArmed,
  };
}
