import type { Captions } from "@cosmic/render/terminal";
import { endingLines } from "../../activities/descriptions.ts";
import type { ReplayViewer } from "../../activities/replay-viewer.ts";
import type { InputDevices } from "../../input/input-devices.ts";
import { pauseKeysOf } from "../../input/key-bindings.ts";
import { keyName } from "../../input/key-names.ts";
import { joined } from "../../phrases.ts";
import type { Session } from "../../session/session.ts";
import { isFrozen } from "../../session/state.ts";
import { scoresOf } from "../../storage/high-scores.ts";
import type { TerminalInput } from "../input/terminal-input.ts";
import { row, status } from "./rows.ts";

/** What stands under a game in play: its choices, its status, and the keys. */
export function playCaptions(
  session: Session,
  devices: InputDevices,
  input: TerminalInput,
): Captions {
  const { game, state, speed, words } = session;
  const pause = keyName(pauseKeysOf(game).find((code) => !devices.uses(code)) ?? "Escape");
  const help = input.help.map((phrases) => row(...phrases));
  const own = row(
    speed.choices.length > 0 && "+- speed",
    `${pause} pause`,
    devices.uses("KeyQ") ? "Ctrl-C quit" : "Q quit",
  );
  const line = status(
    state.type === "countdown" && `${words.getReady}: ${state.count}`,
    ...input.status,
    speed.current !== 1 && `×${speed.current}`,
    session.match?.status,
    following(session),
    latestNotices(session),
  );
  return { footer: [...input.choices, line, ...help.slice(0, -1), row(help.at(-1), own)] };
}

/** What stands under a replay. `exits` is the help for the keys that leave it. */
export function replayCaptions(session: Session, viewer: ReplayViewer, exits: string): Captions {
  const { speed, words, loop, game } = session;
  const { world, lastStep, done } = viewer.playback;
  if (!world.ending || loop.afterEnd <= (game.menu?.ending?.delay ?? 0)) {
    const state = done ? "End of the recording" : isFrozen(session.state) && words.paused;
    const step = `Step ${world.steps} of ${lastStep}`;
    const progress = status(
      step,
      speed.current !== 1 && `×${speed.current}`,
      state,
      following(session),
      latestNotices(session),
    );
    return {
      footer: [progress, row("Space pause  ←→ skip  , . step  +- speed  R restart", exits)],
    };
  }
  const { color, background } = world.ending;
  const [title, ...winners] = endingLines(world, words);
  const scores = scoresOf(world);
  const lines = scores.length > 0 ? [...winners, words.score(scores)] : winners;
  const keys = row("R watch again  ← back", exits);
  if (game.menu?.ending?.place === "bottom") return { footer: [row(title, ...lines), keys] };
  return { footer: ["", keys], dialog: { title, color, background, lines } };
}

function following({ pointOfView: { followed }, words }: Session): string | undefined {
  return followed && `${words.following(followed)} (F)`;
}

/** The notices that came last, which one step may have given together. */
export function latestNotices({ notices: { list } }: Session): string {
  const latest = list.filter(({ secondsLeft }) => secondsLeft === list.at(-1)?.secondsLeft);
  return joined(...latest.map(({ text }) => text));
}
