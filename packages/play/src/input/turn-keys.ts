import type { World } from "@cosmic/core";
import { controlsOfType } from "./actions.ts";
import type { InputWords } from "./words.ts";

/**
 * Whether a button takes the next turn. A game of choices alone needs none, unless it names one:
 * a pick is the turn, and a turn with nothing to pick goes by itself.
 */
export function hasTurnButton({ rate, game }: World): boolean {
  const controls = Object.values(game.controls);
  const isOfChoices = controls.length > 0 && controls.every(({ type }) => type === "choice");
  return rate === "turns" && (!isOfChoices || !!game.menu?.turn?.label);
}

/** Key help for what is not an action: dials, turns and the hint. */
export function turnKeys(world: World, words: InputWords): [label: string, codes: string[]][] {
  const { turn, hint } = world.game.menu ?? {};
  const rows: [string, string[]][] = [];
  for (const [name, { label = name }] of controlsOfType(world, "dial")) {
    rows.push([label, ["ArrowLeft", "ArrowRight", "0–9"]]);
  }
  if (hasTurnButton(world)) rows.push([turn?.label ?? words.nextTurn, ["Enter"]]);
  if (hint) rows.push([words.hint, ["KeyH"]]);
  return rows;
}
