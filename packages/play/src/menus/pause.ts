import type { LiveGame } from "../activities/activity.ts";
import type { Session } from "../session/session.ts";
import { action, type MenuContext, type MenuPlan } from "./context.ts";
import { checkpointAction } from "./file-actions.ts";
import {
  exportAction,
  filesLink,
  helpLinks,
  leaveAction,
  savedGamesLink,
  slotsLink,
} from "./links.ts";
import type { ActionItem, SelectItem } from "./model.ts";

export function pauseMenu(context: MenuContext, match: LiveGame): MenuPlan {
  const { world, lineup } = match;
  const { session, words } = context;
  const seating = { world, people: lineup.people.length };
  const resume = (): void => session.resume();
  const awaited = world.seats[session.pointOfView.awaited ?? -1]?.name;
  if (awaited) {
    const items = [action("resume", words.iAm(awaited), resume, "main"), leaveAction(context)];
    return { id: "pause", title: words.passTo(awaited), lines: [words.lookAway], items };
  }
  return {
    id: "pause",
    title: words.paused,
    items: [
      action("resume", words.resume, resume, "main"),
      action("restart", words.restart, () => session.restart(), "major"),
      // Also here because a gamepad cannot reach the bar.
      speedItem(context),
      checkpointAction(context, match),
      slotsLink(context, match),
      ...helpLinks(context, seating),
      savedGamesLink(context),
      filesLink(context),
      exportAction(context, world),
      leaveAction(context),
    ],
    back: resume,
    keyHelp: seating,
  };
}

/** A button that goes round the speeds, where there are any. */
export function speedAction({ speed, words }: Session): ActionItem | false {
  const { choices } = speed;
  const next = (): void =>
    speed.choose(choices[(choices.indexOf(speed.current) + 1) % choices.length] ?? 1);
  return choices.length > 0 && action("speed", `${words.speed} ×${speed.current}`, next);
}

export function speedItem({ session: { speed }, words }: MenuContext): SelectItem | false {
  const { choices } = speed;
  if (choices.length === 0) return false;
  return {
    type: "select",
    id: "speed",
    label: words.speed,
    choices: choices.map((each) => `×${each}`),
    chosen: choices.indexOf(speed.current),
    choose: (index) => speed.choose(choices[index] ?? speed.current),
  };
}
