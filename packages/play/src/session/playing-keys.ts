import type { Device } from "../input/bindings.ts";
import { pauseKeysOf } from "../input/key-bindings.ts";
import type { Session } from "./session.ts";

/** Whether a key plays the game on show. It still does when that game has ended. */
export function isPlayingKey({ match, devices }: Session, code: string): boolean {
  const actions = match ? devices.bindings.list(match.world, match.lineup.people.length) : [];
  return actions.some(({ device, codes }) => device === "keys" && codes.includes(code));
}

/**
 * Whether a press at an ending comes from a player who is still playing, and so must do nothing.
 * Enter and a gamepad's buttons are the only way on, so those work again after a break.
 */
export function isStillPlaying(session: Session, device: Device, code: string): boolean {
  const { state, devices } = session;
  if (state.type !== "ending" && state.type !== "ended") return false;
  const isUnread = state.type === "ending" || !state.isArmed;
  if (isUnread && code === "Space") devices.noteHammering(device, code);
  const isHammered = devices.isHammered(device, code);
  if (device === "pad" || code.endsWith("Enter")) return isHammered;
  // With no binding at all, Space may have been picking choices, taking turns or pausing.
  if (code === "Space" && (isHammered || pauseKeysOf(session.game).includes(code))) return true;
  return isPlayingKey(session, code);
}
