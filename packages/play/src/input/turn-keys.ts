import type { World } from "@cosmic/core";
import { controlsOfType } from "./actions.ts";
import type { InputWords } from "./words.ts";

/** Key help for what is not an action: dials, turns and the hint. */
export function turnKeys(world: World, words: InputWords): [label: string, codes: string[]][] {
  const { turn, hint } = world.game.menu ?? {};
  const rows: [string, string[]][] = [];
  for (const [name, { label = name }] of controlsOfType(world, "dial")) {
    rows.push([label, ["ArrowLeft", "ArrowRight", "0–9"]]);
  }
  if (world.rate === "turns") rows.push([turn?.label ?? words.nextTurn, ["Enter"]]);
  if (hint) rows.push([words.hint, ["KeyH"]]);
  return rows;
}
