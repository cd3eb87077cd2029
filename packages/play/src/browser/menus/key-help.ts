import type { KeyBindings } from "../../input/key-bindings.ts";
import { pauseKeysOf } from "../../input/key-bindings.ts";
import { turnKeys } from "../../input/turn-keys.ts";
import type { Seating } from "../../menus/context.ts";
import { type Child, element } from "../dom.ts";
import { keyLabel } from "../input/key-labels.ts";
import type { Words } from "../words.ts";

/** Which key does what, in a row for each person. */
export function keyHelp({ world, people }: Seating, bindings: KeyBindings, words: Words): Child {
  const entry = (label: string, codes: readonly string[]): Child => {
    const keys = codes.map((code) => element("kbd", "", words.key(code, keyLabel(code))));
    return keys.length > 0 && element("span", "", keys, ` ${label}`);
  };
  const actions = bindings.list(world, people).filter(({ device }) => device === "keys");
  return Array.from({ length: people }, (_, person) =>
    element(
      "p",
      "row cosmic-keys",
      people > 1 && `${words.seat(person + 1)}:`,
      actions.map((action) => action.person === person && entry(action.label, action.codes)),
      person === people - 1 && [
        turnKeys(world, words).map(([label, codes]) => entry(label, codes)),
        entry(words.pause, pauseKeysOf(world.game).slice(0, 1)),
      ],
    ),
  );
}
