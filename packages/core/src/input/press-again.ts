import { describe } from "@cosmic/state/internal";
import type { Controls, Held, Input } from "./controls.ts";
import { SEAT } from "./seats.ts";

/** Beside the controls' values, an input lists under this key those that were pressed again. */
export const AGAIN = "$again";

/**
 * Marks controls as pressed in this step even if they were held in the last one, as when the same
 * key takes two turns running. Hosts do this for people; a test or a bot may do it for itself.
 * @example world.step(pressAgain({ fire: true }, "fire"));
 */
export function pressAgain<I extends Input>(input: I, ...names: readonly (keyof I & string)[]): I {
  return names.length === 0 ? input : { ...input, [AGAIN]: [...pressedAgain(input), ...names] };
}

/**
 * An input as it would be if the player did nothing more: the same controls are held, and nothing
 * is pressed again or picked. It is the best guess at a distant player's next input.
 */
export function steadyInput<C extends Controls>(controls: C, input: Input<C>): Input<C> {
  const isSteady = ([name]: [string, unknown]): boolean =>
    name !== AGAIN && name !== SEAT && controls[name]?.type !== "choice";
  return Object.fromEntries(Object.entries(input).filter(isSteady)) as Input<C>;
}

/** The names that {@link pressAgain} has marked. */
export function pressedAgain(input: Input): readonly string[] {
  return (input as { readonly [AGAIN]?: readonly string[] })[AGAIN] ?? [];
}

/**
 * Checks a list of controls that were pressed again. It gives each once, in the game's order and
 * without any that is at rest, so that a replay can store the list exactly.
 */
export function checkedAgain(controls: Controls, held: Held, names: unknown): string[] {
  const pressable = Object.keys(controls).filter((name) =>
    /^(button|axis|stick|trigger)$/.test(controls[name]?.type ?? ""),
  );
  const stray = Array.isArray(names) ? names.findIndex((name) => !pressable.includes(name)) : 0;
  if (stray >= 0) {
    const found = describe(Array.isArray(names) ? names[stray] : names);
    const expected = `a list from among ${pressable.join(", ") || "no controls"}`;
    throw new TypeError(`${AGAIN}: expected ${expected}, found ${found}`);
  }
  return pressable.filter((name) => (names as unknown[]).includes(name) && isPushed(held[name]));
}

function isPushed(value: Held[string] | undefined): boolean {
  return typeof value === "object" ? !!(value?.x || value?.y) : !!value;
}
