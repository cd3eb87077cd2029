import type { Action } from "../../input/actions.ts";
import type { Controller } from "../../input/controller.ts";
import type { InputRouter } from "../../input/input-router.ts";
import { keyName } from "../../input/key-names.ts";
import { hasTurnButton } from "../../input/turn-keys.ts";
import { isTypable } from "../tty/key-codes.ts";

/** Phrases such as `"Space fire"`, in a row for each person. The last row has the shared keys too. */
export function keyHelp({ controllers, dials, world }: InputRouter): string[][] {
  const { turn, hint } = world.game.menu ?? {};
  const rows = controllers.map((controller) => [
    ...(controllers[1] ? [`P${controller.player + 1}`] : []),
    ...phrasesOf(controller),
  ]);
  const shared = [
    dials.settings[0] && "↑↓ or digits set",
    dials.settings[1] && "Tab next",
    hasTurnButton(world) && `Enter ${(turn?.label ?? "next turn").toLowerCase()}`,
    hint && "H hint",
  ];
  rows.at(-1)?.push(...shared.flatMap((phrase) => phrase || []));
  return rows;
}

/** Where the dials stand, with the one that the keys work in brackets. */
export function dialReadings({ dials, controllers }: InputRouter): string[] {
  return dials.settings.map((setting) => {
    const label = (controllers[1] ? `P${setting.player + 1} ` : "") + setting.label;
    return setting === dials.chosen
      ? `${label} ‹ ${setting.value} ›`
      : `${label}   ${setting.value}  `;
  });
}

function phrasesOf(controller: Controller): string[] {
  const keyOf = (action: Action): string =>
    keyName(controller.codesOf(action, "keys").find(isTypable) ?? "");
  return controller.actions.flatMap((action) => {
    const { name, control, stick } = action;
    if (control.type !== "stick")
      return keyOf(action) ? `${keyOf(action)} ${action.label.toLowerCase()}` : [];
    // A stick's four keys make one phrase, as in "WASD move".
    if (stick?.way !== "Left") return [];
    const [left, right, up, down] = controller.actions
      .filter((each) => each.name === name)
      .map(keyOf);
    const keys = [up, left, down, right].join("");
    return keys ? `${keys} ${(control.label ?? name).toLowerCase()}` : [];
  });
}
