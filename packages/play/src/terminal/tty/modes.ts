/** Modes to set, each with what undoes it. */
const MODES = [
  { on: "?1049h", off: "?1049l" }, // The alternate screen.
  { on: "?25l", off: "?25h" }, // No cursor.
  { on: "?7l", off: "?7h" }, // No wrapping, so that a misjudged width cannot scroll the screen.
  { on: "?1004h", off: "?1004l" }, // Reports of lost focus.
  { on: ">15u", off: "<u" }, // The kitty protocol: every key, its position, and its release.
];
const MOUSE_MODES = [
  { on: "?1003h", off: "?1003l" },
  { on: "?1006h", off: "?1006l" },
];
/** Only a terminal that knows the kitty protocol answers this. */
const ASK_PROTOCOL = "\x1b[?u";

/** Sets the terminal up for a game. What it returns puts the terminal back as it was. */
export function enterGameModes(withMouse: boolean): () => void {
  const { stdin, stdout } = process;
  const modes = withMouse ? [...MODES, ...MOUSE_MODES] : MODES;
  const wasRaw = stdin.isRaw;
  stdin.setRawMode(true);
  stdout.write(modes.map(({ on }) => `\x1b[${on}`).join("") + ASK_PROTOCOL);
  return () => {
    const resets = modes.map(({ off }) => `\x1b[${off}`).reverse();
    stdout.write(`\x1b[0m${resets.join("")}`);
    stdin.setRawMode(wasRaw);
  };
}
