import type { Action } from "../../input/actions.ts";
import { keyName } from "../../input/key-names.ts";
import type { LocalSeats } from "../../input/local-seats.ts";
import type { Person } from "../../input/person.ts";
import { isTypable } from "../tty/key-codes.ts";

/** Phrases such as `"Space fire"`, in a row for each person. The last row has the shared keys too. */
export function keyHelp({ persons, dials, takesTurns, world }: LocalSeats): string[][] {
  const { turn, hint } = world.game.menu ?? {};
  const rows = persons.map((person) => [
    ...(persons[1] ? [`P${person.player + 1}`] : []),
    ...phrasesOf(person),
  ]);
  const shared = [
    dials.settings[0] && "↑↓ or digits set",
    dials.settings[1] && "Tab next",
    takesTurns && `Enter ${(turn?.label ?? "next turn").toLowerCase()}`,
    hint && "H hint",
  ];
  rows.at(-1)?.push(...shared.flatMap((phrase) => phrase || []));
  return rows;
}

/** Where the dials stand, with the one that the keys work in brackets. */
export function dialReadings({ dials, persons }: LocalSeats): string[] {
  return dials.settings.map((setting) => {
    const label = (persons[1] ? `P${setting.player + 1} ` : "") + setting.label;
    return setting === dials.chosen
      ? `${label} ‹ ${setting.value} ›`
      : `${label}   ${setting.value}  `;
  });
}

function phrasesOf(person: Person): string[] {
  const keyOf = (action: Action): string =>
    keyName(person.codesOf(action, "keys").find(isTypable) ?? "");
  return person.actions.flatMap((action) => {
    const { name, control, stick } = action;
    if (control.type !== "stick")
      return keyOf(action) ? `${keyOf(action)} ${action.label.toLowerCase()}` : [];
    // A stick's four keys make one phrase, as in "WASD move".
    if (stick?.way !== "Left") return [];
    const [left, right, up, down] = person.actions.filter((each) => each.name === name).map(keyOf);
    const keys = [up, left, down, right].join("");
    return keys ? `${keys} ${(control.label ?? name).toLowerCase()}` : [];
  });
}
