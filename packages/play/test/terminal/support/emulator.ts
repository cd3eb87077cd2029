import xterm from "@xterm/headless";

/** A terminal emulator, so that tests read what a player would see. */
export function emulator(cols = 80, rows = 24) {
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const lines = () =>
    Array.from({ length: terminal.rows }, (_, row) => {
      const { active } = terminal.buffer;
      return active.getLine(active.baseY + row)!.translateToString(true, 0, terminal.cols);
    });
  return { terminal, lines, text: () => lines().join("\n") };
}
