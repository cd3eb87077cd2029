import stringWidth from "string-width";
import { type Column, notes, tableColumns } from "./cells.ts";
import type { Leaderboard } from "./standings.ts";

/** A leaderboard as lines of text, with each bot's faults under it. */
export function leaderboardTable(board: Leaderboard): string {
  const columns = tableColumns(board).map(aligned);
  const rows = Array.from({ length: board.standings.length + 1 }, (_, row) =>
    columns.map((column) => column[row]).join("  "),
  );
  const remarks = notes(board);
  return [...rows, ...(remarks.length > 0 ? ["", ...remarks] : [])].join("\n");
}

function aligned({ heading, cells, isNumber }: Column): string[] {
  const texts = [heading, ...cells];
  const width = Math.max(...texts.map((text) => stringWidth(text)));
  return texts.map((text) => {
    const gap = " ".repeat(width - stringWidth(text));
    return isNumber ? gap + text : text + gap;
  });
}
