import { endingLines } from "../activities/descriptions.ts";
import { LocalGame } from "../activities/local-game.ts";
import { joined } from "../phrases.ts";
import type { State } from "../session/state.ts";
import { action, type MenuContext, type MenuPlan } from "./context.ts";
import { checkpointAction } from "./file-actions.ts";
import { exportAction, filesLink, leaveAction, savedGamesLink, scoresLink } from "./links.ts";

export function endingMenu(context: MenuContext, state: State & { type: "ended" }): MenuPlan {
  const { session, words } = context;
  const { world } = state.activity.recorder;
  const { scores, best, isNewBest } = state.result;
  const standing = isNewBest ? words.newHighScore : best !== undefined && words.best(best);
  const checkpoint = checkpointAction(context, state.activity);
  const progress = state.activity instanceof LocalGame ? state.activity.progress : undefined;
  const isUnranked = state.activity.mode === "live" && progress?.isRanked === false;
  // The profile is paid when the game is over for good.
  const isUnpaid = checkpoint && !isUnranked && !!world.game.profile?.update;
  const hasSlots = progress && session.stores.games.list().some(({ slot }) => slot);
  const [title, ...winners] = endingLines(world, words);
  return {
    id: "ending",
    title,
    lines: [
      ...winners,
      scores.length > 0 && joined(words.score(scores), standing),
      scores.length > 0 && isUnranked && words.notRanked,
    ],
    items: [
      checkpoint,
      action("restart", words.restart, () => session.restart(), checkpoint ? "major" : "main"),
      isUnpaid && action("giveUp", words.giveUp, () => progress?.finish()),
      hasSlots && savedGamesLink(context),
      scoresLink(context, world),
      filesLink(context),
      exportAction(context, world),
      leaveAction(context),
    ],
    isLocked: !state.isArmed,
  };
}
