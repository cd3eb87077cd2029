import { plain } from "../words.ts";
import { figure, shownColumns } from "./cells.ts";
import { html, type Markup } from "./markup.ts";
import type { Leaderboard, Standing } from "./standings.ts";

const ROW = 52;
/** The part of the width, in per cent, that bars may fill. The rest is for their totals. */
const SPAN = 88;

interface Part {
  readonly name: string;
  readonly score: number;
  readonly color: string;
}

/** A bar for each bot, made of its scores: gains to the right of zero and losses to the left. */
export function chart(board: Leaderboard): Markup {
  const columns = shownColumns(board);
  const bars = board.standings.map((standing) => partsOf(standing, columns));
  const low = Math.min(0, ...bars.map((parts) => reach(parts, -1)));
  const high = Math.max(0, ...bars.map((parts) => reach(parts, 1)));
  const across = (score: number): number => (SPAN * (score - low)) / (high - low || 1);
  const rows = board.standings.map(
    (standing, row) => html`<g transform="translate(0 ${row * ROW})">
<text y="16">${standing.rank}. ${plain(standing.identifier)}</text>
${bar(bars[row] ?? [], standing.total, across)}</g>`,
  );
  const legend = columns.map(
    (name, at) => html`<li><i style="background:${colorOf(at)}"></i>${plain(name)}</li>`,
  );
  return html`<figure>
<svg role="img" aria-label="Each bot's total score" width="100%" height="${rows.length * ROW}">
${rows}</svg>
<ul class="legend">${legend}</ul>
</figure>`;
}

function bar(parts: readonly Part[], total: number, across: (score: number) => number): Markup {
  const pieces = parts.map(({ name, score, color }, at) => {
    const from = reach(parts.slice(0, at), Math.sign(score)) + Math.min(score, 0);
    const width = across(Math.abs(score)) - across(0);
    return html`<rect x="${percent(across(from))}" y="23" width="${percent(width)}" height="20" fill="${color}"><title>${plain(name)}: ${figure(score)}</title></rect>`;
  });
  const [zero, end] = [percent(across(0)), percent(across(reach(parts, 1)))];
  return html`${pieces}<line x1="${zero}" x2="${zero}" y1="21" y2="45"/>
<text class="total" x="${end}" dx="8" y="38">${figure(total)}</text>`;
}

function partsOf({ scores, total }: Standing, columns: readonly string[]): Part[] {
  if (columns.length === 0) return [{ name: "Total", score: total, color: colorOf(0) }];
  return columns.map((name, at) => ({ name, score: scores[name] ?? 0, color: colorOf(at) }));
}

/** The sum of the gains, or of the losses. */
function reach(parts: readonly Part[], sign: number): number {
  return parts.reduce((sum, { score }) => sum + (Math.sign(score) === sign ? score : 0), 0);
}

/** Turning by the golden angle keeps neighbours apart, however many there are. */
function colorOf(column: number): string {
  return `hsl(${(200 + column * 137.5) % 360} 70% ${column % 2 ? 70 : 58}%)`;
}

function percent(value: number): string {
  return `${value.toFixed(2)}%`;
}
