import type { Point } from "@cosmic/math";
import type { Renderer, Scene } from "../scene/scene.ts";
import { RIGHT_TO_LEFT } from "../text/lines.ts";
import { type Captions, footerRows, writeDialog, writeFooter } from "./captions.ts";
import { CellBuffer } from "./cell-buffer.ts";
import { DOTS_ACROSS, DOTS_DOWN } from "./dot-buffer.ts";
import { writeLabels } from "./labels.ts";
import { Rasterizer } from "./rasterizer.ts";
import type { Viewport } from "./viewport.ts";

/** Where a terminal renderer writes. Node's `process.stdout` is one. */
export interface TerminalOutput {
  /** Its width in cells, or 0 if that is not known. */
  readonly columns: number;
  /** Its height in cells, or 0. */
  readonly rows: number;
  /** Bits of colour: 1 for none, 4, 8 or 24. Node's answer respects `NO_COLOR`. */
  getColorDepth(): number;
  /** Takes characters and escape sequences. */
  write(text: string): unknown;
}

/** A renderer that can also show a host's own words. */
export interface TerminalRenderer extends Renderer {
  /** Replaces the picture and the words. */
  render(scene: Scene, captions?: Captions): void;
  /** Has the next scene written whole, for when something else has disturbed the screen. */
  invalidate(): void;
  /** The point of the last scene that is in the middle of a cell, counted from 0. */
  pointAt(column: number, row: number): Point | undefined;
}

/** What a terminal is taken to be when it reports no size, as over a serial line. */
const CLASSIC = { columns: 80, rows: 24 };

/**
 * Paints scenes over a whole terminal, in braille, writing only the cells that have changed.
 * Text stays text, and no control character in it is ever written.
 * @example terminalRenderer(process.stdout).render(scene, { footer: ["Q quits"] })
 */
export function terminalRenderer(output: TerminalOutput): TerminalRenderer {
  const colorDepth = output.getColorDepth();
  let shown: CellBuffer | undefined;
  let viewport: Viewport | undefined;
  return {
    render(scene, captions = {}) {
      const [columns, rows] = [output.columns || CLASSIC.columns, output.rows || CLASSIC.rows];
      const footer = footerRows(captions, columns, rows);
      const pictureRows = rows - footer.length;
      const raster = new Rasterizer(scene, columns, pictureRows, colorDepth >= 4);
      const { dots, labels, background } = raster;
      viewport = raster.viewport;
      const cells = new CellBuffer(columns, rows, { glyph: " ", color: background, background });
      for (let row = 0; row < pictureRows; row++) {
        for (let column = 0; column < columns; column++)
          cells.set(column, row, dots.cellAt(column, row));
      }
      writeLabels(labels, cells, pictureRows);
      writeFooter(footer, cells);
      writeDialog(captions, cells, pictureRows);
      const changes = cells.changesFrom(shown, colorDepth);
      shown = cells;
      // A terminal that knows synchronised output shows the frame all at once.
      if (changes) output.write(`\x1b[?2026h${inPlace(changes)}\x1b[?2026l`);
    },
    pointAt: (column, row) =>
      viewport?.toScene((column + 0.5) * DOTS_ACROSS, (row + 0.5) * DOTS_DOWN),
    invalidate() {
      shown = undefined;
    },
    destroy() {
      if (shown) output.write("\x1b[2J\x1b[H");
      shown = undefined;
    },
  };
}

/** Right-to-left letters are in their cells already, so a terminal is told not to reorder them. */
function inPlace(changes: string): string {
  return RIGHT_TO_LEFT.test(changes) ? `\x1b[8l${changes}\x1b[8h` : changes;
}
