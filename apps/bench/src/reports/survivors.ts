import { UNIT } from "../games/games.ts";
import { printTable } from "../table.ts";
import { trial } from "../trials/trials.ts";

export function survivors(): void {
  const ms = trial("survivorsStep");
  const unit = trial("ordinaryGame", UNIT, 10_000).ms;
  const rows = [
    ["10,000 circles (the unit)", unit, 1],
    ["Last Lantern, with 2,000 enemies", ms, ms / unit],
  ];
  printTable(["Game", "ms a step", "Units"], rows);
}
