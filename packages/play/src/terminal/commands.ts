import { pauseKeysOf } from "../input/key-bindings.ts";
import { isStillPlaying } from "../session/playing-keys.ts";
import { closeReplay, playOn, skip, toggleReplay } from "../session/replays.ts";
import type { Session } from "../session/session.ts";
import type { Command } from "./input/terminal-input.ts";
import type { MenuView } from "./screens/menu-view.ts";

/** What a key does during play, or in a menu, when the game has no use for it. */
export function commandInGame(session: Session, view: MenuView, command: Command): void {
  const { key, code, isRepeat } = command;
  const { type } = session.state;
  const isPlaying = type === "playing" || type === "countdown";
  const { id } = view.menus.current ?? {};
  const isInPage = id !== "pause";
  // Arrows only move the cursor, which harms nothing.
  if (id === "ending" && !code.startsWith("Arrow") && isStillPlaying(session, "keys", code)) return;
  if (pauseKeysOf(session.game).includes(code) && (isPlaying || !isInPage)) {
    if (!isRepeat) session.togglePause();
  } else if (!isPlaying) view.command(command);
  else if (key === "?" && session.game.menu?.pages) {
    session.pause();
    view.command(command);
  } else adjustView(session, key);
}

/** What a key does in a replay. One that `canLeave` can also be closed, or played on from. */
export function commandInReplay(session: Session, command: Command, canLeave: boolean): void {
  const { key, isRepeat } = command;
  const steps = session.activity?.world.steps ?? 0;
  if (key === "ArrowLeft" || key === "ArrowRight") skip(session, key === "ArrowLeft" ? -1 : 1);
  else if (key === "," || key === ".") {
    session.pause();
    session.seek(steps + (key === "," ? -1 : 1));
  } else if (key === "r") session.seek(0);
  else if (isRepeat) adjustView(session, key);
  else if (key === " " || key === "p") toggleReplay(session);
  else if (key === "Escape" && canLeave) closeReplay(session);
  else if (key === "Enter" && canLeave) playOn(session);
  else adjustView(session, key);
}

/** Speed, and who is followed. The + of a US keyboard shares its key with =, which needs no Shift. */
function adjustView({ speed, pointOfView }: Session, key: string): void {
  if (key === "+" || key === "=") speed.shift(1);
  else if (key === "-") speed.shift(-1);
  else if (key === "f") pointOfView.followNext();
}
