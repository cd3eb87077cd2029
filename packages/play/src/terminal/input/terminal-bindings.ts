import type { World } from "@cosmic/core";
import { type Action, actionsOf, controlsOf, WAYS } from "../../input/actions.ts";
import { KeyBindings, type Place, pauseKeysOf } from "../../input/key-bindings.ts";
import { isTypable } from "../tty/key-codes.ts";

/** Keys for a stick that has none, in the order of `WAYS`. */
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const STICK_KEYS = {
  left: [["KeyA", "KeyD", "KeyW", "KeyS"], ARROWS],
  right: [["KeyJ", "KeyL", "KeyI", "KeyK"], ARROWS],
};
const SPARE_KEYS = ["Tab", "Backquote", "Backslash", "Backspace", "KeyZ", "KeyX", "KeyC", "KeyV"];

/**
 * A terminal has no gamepad, and most cannot report Shift or Control alone. An action that could
 * not be worked is lent a key that the game leaves free.
 */
export class TerminalBindings extends KeyBindings {
  protected override defaultKeys(world: World, action: Action, place: Place): readonly string[] {
    const own = super.defaultKeys(world, action, place);
    const lent = own.some(isTypable) ? undefined : this.#lentKeys(world, place).get(action.id);
    return lent ? [lent, ...own] : own;
  }

  /** The keys lent to one person, by action. Those before them have had first pick. */
  #lentKeys(world: World, { person, people }: Place): Map<string, string> {
    const actions = actionsOf(controlsOf(world));
    const ownKeys = (action: Action, person: number): readonly string[] =>
      super.defaultKeys(world, action, { person, people });
    const everyone = Array.from({ length: people }, (_, each) => each);
    const taken = new Set([
      ...pauseKeysOf(world.game),
      ...everyone.flatMap((each) => actions.flatMap((action) => ownKeys(action, each))),
    ]);
    const lent = new Map<string, string>();
    for (const each of everyone.slice(0, person + 1)) {
      for (const action of actions) {
        const key = candidatesFor(action, ownKeys(action, each), each).find((k) => !taken.has(k));
        if (key) taken.add(key);
        if (key && each === person) lent.set(action.id, key);
      }
    }
    return lent;
  }
}

function candidatesFor(
  { stick, binding }: Action,
  own: readonly string[],
  person: number,
): string[] {
  if (own.some(isTypable)) return [];
  if (own.length > 0) return SPARE_KEYS;
  // People after the first have keys only where the game gives them some.
  if (person > 0) return [];
  if (!stick) return binding.pad?.length ? SPARE_KEYS : [];
  const way = WAYS.indexOf(stick.way);
  return [...STICK_KEYS[stick.side].flatMap((keys) => keys[way] ?? []), ...SPARE_KEYS];
}
