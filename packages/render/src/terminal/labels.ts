import { clamp } from "@cosmic/math";
import { CHARACTER_WIDTH } from "../text/font.ts";
import { BEFORE_ORIGIN } from "../text/metrics.ts";
import type { CellBuffer } from "./cell-buffer.ts";
import { BLACK, blend, contrast, type Paint, type Rgb, WHITE } from "./colors.ts";
import { DOTS_ACROSS, DOTS_DOWN } from "./dot-buffer.ts";
import { type Letter, lettersOf, widthOf, wrap } from "./letters.ts";

/** A scene's text, with its place and height in dots. */
export interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly align: "left" | "center" | "right";
  readonly bold: boolean;
  readonly paint: Paint;
  /** What it was drawn on, which goes with it wherever it is moved. */
  readonly paper: Rgb;
}

interface Line {
  readonly label: Label;
  readonly letters: readonly Letter[];
  readonly width: number;
  /** Where it would like to start. */
  readonly column: number;
}

/** Text that has faded further than this is left out. */
const LEAST_ALPHA = 0.15;
/** Text is given at least this contrast with what is behind it. */
const LEGIBLE = 96;

/**
 * Writes labels so that all can be read. A terminal's characters are mostly larger than the scene
 * meant them to be, so neighbours are spread along their row, and stacked lines get a row each.
 */
export function writeLabels(labels: readonly Label[], cells: CellBuffer, rowCount: number): void {
  const rows = Array.from({ length: rowCount }, (): Line[] => []);
  for (const label of distinct(labels).sort((a, b) => a.y - b.y)) {
    let row = Math.floor(label.y / DOTS_DOWN);
    for (const letters of wrap(lettersOf(label.text), cells.columns)) {
      const width = widthOf(letters);
      const column = label.x / DOTS_ACROSS - width * BEFORE_ORIGIN[label.align];
      row = placeLine({ label, letters, width, column }, row, rows, cells.columns) + 1;
    }
  }
  for (const [row, lines] of rows.entries()) {
    for (const line of spread(lines, cells.columns)) write(line, row, cells);
  }
}

/** The labels that can be seen. Of text that is drawn twice for a shadow, the upper is kept. */
function distinct(labels: readonly Label[]): Label[] {
  const byText = new Map<string, Label[]>();
  for (const label of labels) {
    if (label.paint.alpha < LEAST_ALPHA) continue;
    const apart = ({ x, y }: Label): boolean =>
      Math.max(Math.abs(x - label.x), Math.abs(y - label.y)) > label.height / 3;
    byText.set(label.text, [...(byText.get(label.text) ?? []).filter(apart), label]);
  }
  return [...byText.values()].flat();
}

/** Puts a line on the first row from `wanted` down that has room, and returns that row. */
function placeLine(line: Line, wanted: number, rows: Line[][], columns: number): number {
  const fits = (others: Line[]): boolean =>
    others.reduce((sum, other) => sum + other.width + 1, line.width) <= columns &&
    !others.some((other) => stacked(other, line));
  const below = rows.findIndex((others, row) => row >= wanted && fits(others));
  if (below >= 0) {
    rows[below]?.push(line);
    return below;
  }
  // At the foot of the screen, the lines above make way.
  const gap = rows.findLastIndex((others) => others.length === 0);
  if (gap >= 0) rows.push(...rows.splice(gap, 1).map(() => [line]));
  return rows.length - 1;
}

/** Whether two lines share columns because one is above the other in the scene. */
function stacked({ label: a }: Line, { label: b }: Line): boolean {
  const [[leftA, rightA], [leftB, rightB]] = [span(a), span(b)];
  return (
    a === b || (Math.abs(a.y - b.y) > (a.height + b.height) / 4 && leftA < rightB && leftB < rightA)
  );
}

/** Where a label begins and ends in the scene, in dots. */
function span({ text, x, height, align }: Label): [number, number] {
  const width = text.length * height * CHARACTER_WIDTH;
  return [x - width * BEFORE_ORIGIN[align], x + width * (1 - BEFORE_ORIGIN[align])];
}

/** Keeps a row's lines in order and a space apart, each as near its place as that allows. */
function spread(lines: readonly Line[], columns: number): Line[] {
  const runs: { lines: Line[]; start: number; width: number }[] = [];
  for (const line of lines.toSorted((a, b) => span(a.label)[0] - span(b.label)[0])) {
    let run = runOf([line], columns);
    for (let last = runs.at(-1); last && last.start + last.width >= run.start; last = runs.at(-1)) {
      runs.pop();
      run = runOf([...last.lines, ...run.lines], columns);
    }
    runs.push(run);
  }
  return runs.flatMap((run) => {
    let next = run.start;
    return run.lines.map((line) => {
      const column = next;
      next += line.width + 1;
      return { ...line, column };
    });
  });
}

function runOf(lines: Line[], columns: number): { lines: Line[]; start: number; width: number } {
  let [width, wishes] = [-1, 0];
  for (const line of lines) {
    wishes += line.column - (width + 1);
    width += line.width + 1;
  }
  return { lines, width, start: clamp(Math.round(wishes / lines.length), 0, columns - width) };
}

function write({ label, letters, column }: Line, row: number, cells: CellBuffer): void {
  const background = label.paper;
  let color = blend(background, label.paint);
  if (contrast(color, background) < LEGIBLE) {
    const farthest = contrast(background, WHITE) > contrast(background, BLACK) ? WHITE : BLACK;
    color = blend(color, { rgb: farthest, alpha: 0.5 });
  }
  cells.write(letters, column, row, { color, background, bold: label.bold });
}
