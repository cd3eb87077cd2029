import { messageOf } from "@cosmic/core/internal";
import type { State } from "../session/state.ts";
import { action, type MenuContext, type MenuPlan } from "./context.ts";
import { replayDownload } from "./file-actions.ts";
import { leaveAction } from "./links.ts";

/** Says why the game stopped. The recording that led here can be had, for a bug report. */
export function failureMenu(context: MenuContext, state: State & { type: "failed" }): MenuPlan {
  const { session, words, offers } = context;
  const { match } = state;
  return {
    id: "failure",
    title: words.stopped,
    problem: messageOf(state.error),
    items: [
      action("restart", words.restart, () => session.restart(), "main"),
      offers("files") && match && replayDownload(context, match),
      leaveAction(context),
    ],
  };
}
