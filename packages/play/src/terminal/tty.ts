import { Decoder, type Report } from "./input/decoder.ts";

/** How long the rest of a sequence may take to come, before its start counts as the Escape key. */
const ESCAPE_WAIT_MS = 50;

/** Modes to set, each with what undoes it. */
const MODES = [
  { on: "?1049h", off: "?1049l" }, // The alternate screen.
  { on: "?25l", off: "?25h" }, // No cursor.
  { on: "?7l", off: "?7h" }, // No wrapping, so that a misjudged width cannot scroll the screen.
  { on: "?1004h", off: "?1004l" }, // Word of lost focus.
  { on: ">15u", off: "<u" }, // The kitty protocol: every key, its position, and its release.
];
const MOUSE_MODES = [
  { on: "?1003h", off: "?1003l" },
  { on: "?1006h", off: "?1006l" },
];
/** Only a terminal that knows the kitty protocol answers this. */
const ASK_PROTOCOL = "\x1b[?u";

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

/** Told what happens at the terminal. */
export interface TtyListener {
  hear(report: Report): void;
  resize(): void;
  /** The terminal has gone, or the process has been told to stop. */
  hangUp(): void;
}

/** @throws if there is no terminal that could show a game. */
export function requireTerminal(): void {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    const stream = process.stdout.isTTY ? "input" : "output";
    throw new Error(`this needs a terminal, and standard ${stream} is not one`);
  }
  if (process.env.TERM === "dumb") {
    throw new Error("this needs a terminal that can move its cursor, and TERM is dumb");
  }
}

/** Takes over the process's terminal. What it returns puts everything back, as does any exit. */
export function takeTerminal(listener: TtyListener, withMouse: boolean): () => void {
  const { stdin, stdout } = process;
  const modes = withMouse ? [...MODES, ...MOUSE_MODES] : MODES;
  const decoder = new Decoder();
  const wasRaw = stdin.isRaw;
  const undo: (() => void)[] = [];
  let isLost = false;
  let escapeTimer: NodeJS.Timeout | undefined;

  function on(emitter: NodeJS.EventEmitter, event: string, handler: (text: string) => void): void {
    emitter.on(event, handler);
    undo.push(() => emitter.off(event, handler));
  }

  function tell(reports: readonly Report[]): void {
    for (const report of reports) listener.hear(report);
  }

  function restore(): void {
    if (undo.length === 0) return;
    clearTimeout(escapeTimer);
    const resets = modes.map(({ off }) => `\x1b[${off}`).reverse();
    stdout.write(`\x1b[0m${resets.join("")}`);
    stdin.setRawMode(wasRaw);
    stdin.pause();
    for (const step of undo.splice(0)) step();
  }

  /** A closed window goes on sending signals and errors, which must not cut short the saving. */
  function lose(): void {
    if (isLost) return;
    isLost = true;
    const ignore = (): void => {};
    process.on("SIGHUP", ignore);
    // Node aborts if it exits normally once its terminal has gone.
    process.once("exit", () => process.off("SIGHUP", ignore).kill(process.pid, "SIGHUP"));
    for (const stream of [stdin, stdout]) stream.on("error", ignore);
    listener.hangUp();
  }

  on(process, "exit", restore);
  for (const [signal, number] of Object.entries(SIGNALS)) {
    on(process, signal, () => {
      process.exitCode = 128 + number;
      if (signal === "SIGHUP") lose();
      else listener.hangUp();
    });
  }
  on(stdout, "resize", () => listener.resize());
  on(stdout, "error", lose);
  on(stdin, "error", lose);
  on(stdin, "end", lose);
  on(stdin.setRawMode(true).setEncoding("utf8"), "data", (text) => {
    clearTimeout(escapeTimer);
    const reports = decoder.read(text);
    if (decoder.isWaiting) escapeTimer = setTimeout(() => tell(decoder.flush()), ESCAPE_WAIT_MS);
    tell(reports);
  });
  stdin.resume();
  stdout.write(modes.map(({ on }) => `\x1b[${on}`).join("") + ASK_PROTOCOL);
  return restore;
}
