import type { InputDevices } from "../input/input-devices.ts";
import { pauseKeysOf } from "../input/key-bindings.ts";
import type { Menus } from "../menus/menus.ts";
import { isPlayingKey, isStillPlaying } from "../session/playing-keys.ts";
import type { Session } from "../session/session.ts";
import { takesInput } from "../session/state.ts";
import type { BrowserInput } from "./input/browser-input.ts";
import type { MenuView } from "./menus/menu-view.ts";

const CONFIRMING_KEYS = /^(Space|(Numpad)?Enter)$/;
const TEXT_FIELDS = "textarea, select, [contenteditable], input:not([type=range], [readonly])";

/** What keys and gamepad buttons can reach. */
export interface CommandTargets {
  readonly session: Session;
  readonly menus: Menus;
  readonly view: MenuView;
  readonly devices: InputDevices;
  readonly input: BrowserInput;
  /** Offers a key, or a gamepad button as `PadA`, to a replay's controls. */
  pressInReplay(code: string, isRepeat: boolean): boolean;
  readonly toggleInspector: (() => void) | undefined;
}

/** Sends a key to the host, the menu or the game. Says whether the page must not have it too. */
export function routeKey(event: KeyboardEvent, targets: CommandTargets): boolean {
  const { session, menus, view, input } = targets;
  const { code, repeat } = event;
  const [target] = event.composedPath();
  const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (!repeat && view.capture("keys", code)) return true;
  if (isOn("[name=slotName]") && event.key === "Enter" && !event.isComposing) {
    if (!repeat) view.confirm();
    return true;
  }
  if (input.isShortcut(event) || (isOn(TEXT_FIELDS) && code !== "Escape")) return false;

  const isConfirming = CONFIRMING_KEYS.test(code);
  // In a menu, Space presses the focused button even where it also pauses.
  const command = !(isConfirming && view.isOpen) && commandFor(code, targets);
  if (command) {
    if (!repeat) command();
    return true;
  }
  if (view.isOpen) {
    if (menus.current?.isLocked) session.disturb();
    if (view.steer(code)) return true;
    if (!isConfirming) return false;
    if (menus.current?.id === "ending" && isStillPlaying(session, "keys", code)) return true;
    // Buttons outside the menu, such as the inspector's, work as they always do.
    if (isOn("button, a") && !menus.current?.isLocked) return repeat;
    if (!repeat) view.confirm();
    return true;
  }
  if (takesInput(session.state)) return input.keyDown(event);
  if (isOn(isConfirming ? "button" : "input") && code !== "Escape") return false;
  if (session.state.type === "replay" && targets.pressInReplay(code, repeat)) return true;
  // A frozen game keeps its keys, for the inspector's next step.
  return input.keyDown(event);
}

/** What a key does when the game has no use for it. */
function commandFor(code: string, targets: CommandTargets): (() => void) | undefined {
  const { session, menus, devices } = targets;
  const back = menus.current?.back;
  if (code === "Escape" && back) return back;
  if (code === "Escape" && takesInput(session.state)) {
    return () => devices.router?.picker?.back() || session.togglePause();
  }
  if (code !== "Escape" && (devices.uses(code) || isPlayingKey(session, code))) return undefined;
  if (pauseKeysOf(session.game).includes(code) && canPause(session)) {
    return () => session.togglePause();
  }
  if (code === "KeyF" && session.pointOfView.followed)
    return () => session.pointOfView.followNext();
  if (code === "KeyM") return () => session.stores.settings.toggleMute();
  return code === "Backquote" || code === "F2" ? targets.toggleInspector : undefined;
}

/** Sends a gamepad's button to the host or the menu, and says whether one of them took it. */
export function routePad(button: string, targets: CommandTargets): boolean {
  const { session, menus, view } = targets;
  if (view.capture("pad", button)) return true;
  if (button === "Start" && canPause(session)) session.togglePause();
  else if (button === "Y" && session.pointOfView.followed) session.pointOfView.followNext();
  else if (!view.isOpen) {
    return session.state.type === "replay" && targets.pressInReplay(`Pad${button}`, false);
  } else if (menus.current?.id === "ending" && isStillPlaying(session, "pad", button)) return true;
  else if (button === "B") menus.current?.back?.();
  else if (button === "A" || button === "Start") view.confirm();
  else view.steer(button);
  return true;
}

function canPause({ state }: Session): boolean {
  return takesInput(state) || state.type === "paused";
}
