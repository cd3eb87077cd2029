import type { World } from "@cosmic/core";
import { type Action, actionsOf, controlsOf, controlsOfType, WAYS, wayOf } from "./actions.ts";
import type { InputWords } from "./words.ts";

const GLYPHS = "◀▶▲▼";

/** The actions that have on-screen buttons. In a game of turns, so have a stick's directions. */
export function hasTouchButton({ control, binding }: Action, world: World): boolean {
  if (binding.touch === false) return false;
  return control.type !== "stick" || (control.touch !== false && world.rate === "turns");
}

/** What an action's button says. The first action for each direction has that direction's arrow. */
export function touchFace(action: Action, offered: readonly Action[]): string {
  const way = WAYS.findIndex((way) => offered.find((each) => wayOf(each) === way) === action);
  return action.binding.touch || GLYPHS[way] || action.label;
}

/** What each on-screen control does. */
export function touchHelp(world: World, words: InputWords): [label: string, how: string][] {
  const actions = actionsOf(controlsOf(world));
  const offered = actions.filter((action) => hasTouchButton(action, world));
  const rows: [string, string][] = [];
  for (const [name, { label = name, side = "left", touch }] of controlsOfType(world, "stick")) {
    if (touch !== false && world.rate !== "turns") rows.push([label, words.touchStick(side)]);
  }
  for (const action of actions) {
    const { label, binding } = action;
    if (offered.includes(action)) rows.push([label, words.touchButton(touchFace(action, offered))]);
    else if (binding.click) rows.push([label, words.touchPicture]);
  }
  return rows;
}
