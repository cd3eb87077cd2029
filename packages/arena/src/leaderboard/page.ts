import { count } from "../words.ts";
import { type Column, notes, tableColumns } from "./cells.ts";
import { chart } from "./chart.ts";
import { html, Markup } from "./markup.ts";
import type { Leaderboard } from "./standings.ts";

const STYLE = `
:root { color-scheme: dark }
body { margin: 0 auto; max-width: 76rem; padding: 2rem 1rem; background: #0b0e1a; color: #e8ecf8;
  font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums }
h1 { margin: 0 }
p, th, .legend { color: #9aa5c4 }
figure { margin: 2rem 0 }
svg { overflow: hidden }
svg text { fill: currentColor }
svg rect { stroke: #0b0e1a }
svg line { stroke: #9aa5c4 }
.total { font-weight: bold }
.legend { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; padding: 0; list-style: none }
.legend i { display: inline-block; width: 0.75em; height: 0.75em; margin-right: 0.4em }
.scores { overflow-x: auto }
table { width: 100%; font-size: 14px; border-collapse: collapse }
th, td { padding: 0.5rem 0.6rem; border-bottom: 1px solid #252b45; text-align: left; white-space: nowrap }
td:nth-child(2) { min-width: 8rem; white-space: normal; overflow-wrap: anywhere }
.number { text-align: right }
.notes { padding-left: 1.2rem; color: #ffc08a; overflow-wrap: anywhere }
`;

/** A leaderboard as one HTML page with a chart, which needs no other file and runs no script. */
export function leaderboardPage(board: Leaderboard, title = `${board.game} leaderboard`): string {
  const columns = tableColumns(board);
  const headings = columns.map(
    (column) => html`<th scope="col" class="${classOf(column)}">${column.heading}</th>`,
  );
  const rows = board.standings.map((_, row) => html`<tr>${cellsOf(columns, row)}</tr>\n`);
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
<h1>${title}</h1>
<p>${count(board.standings.length, "bot")}, ${count(board.played, "game")}</p>
${chart(board)}
<div class="scores"><table>
<thead><tr>${headings}</tr></thead>
<tbody>${rows}</tbody>
</table></div>
<ul class="notes">${notes(board).map((note) => html`<li>${note}</li>`)}</ul>
</html>
`.text;
}

function cellsOf(columns: readonly Column[], row: number): Markup[] {
  return columns.map(
    (column) => html`<td class="${classOf(column)}">${column.cells[row] ?? ""}</td>`,
  );
}

function classOf({ isNumber }: Column): string {
  return isNumber ? "number" : "text";
}
