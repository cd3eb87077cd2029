import type { Scene } from "@cosmic/render";
import { type Captions, terminalRenderer } from "@cosmic/render/terminal";
import xterm from "@xterm/headless";

/** A renderer wired to a terminal emulator, so that tests read what a player would see. */
export function screenOf({ columns = 80, rows = 24, colorDepth = 24 } = {}) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  // The alternate screen, as hosts use: it has no scrollback for a resize to push lines into.
  terminal.write("\x1b[?1049h");
  let written = "";
  const output = {
    columns,
    rows,
    getColorDepth: () => colorDepth,
    write: (text: string) => (written += text),
  };
  const renderer = terminalRenderer(output);
  const line = (row: number) => terminal.buffer.active.getLine(row)!;
  const lines = () =>
    Array.from({ length: terminal.rows }, (_, row) =>
      line(row).translateToString(false, 0, terminal.cols).trimEnd(),
    );
  return {
    lines,
    text: () => lines().join("\n"),
    cell: (column: number, row: number) => line(row).getCell(column)!,
    resize(columns: number, rows: number) {
      Object.assign(output, { columns, rows });
      terminal.resize(columns, rows);
    },
    /** Resolves with what was written. */
    async show(scene: Scene, captions?: Captions) {
      written = "";
      renderer.render(scene, captions);
      await new Promise<void>((done) => terminal.write(written, done));
      return written;
    },
  };
}
