import { commandKeyOf } from "./command-key.ts";
import { Decoder, type Report } from "./decoder.ts";
import { enterGameModes } from "./modes.ts";

/** How long the rest of a sequence may take to come, before its start counts as the Escape key. */
const ESCAPE_WAIT_MS = 50;

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };
/** As a process id, this stands for every process of the job, such as the `npm` that ran this. */
const WHOLE_JOB = 0;
const HAS_JOB_CONTROL = process.platform !== "win32";

/** Told what happens at the terminal. */
export interface TtyListener {
  hear(report: Report): void;
  /** The screen has changed size or has been lost, and must be painted afresh. */
  resize(): void;
  /** The process is about to be stopped, by Ctrl-Z or SIGTSTP, and may never be continued. */
  suspend(): void;
  /** The terminal has gone, or the process has been told to end. */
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
  const decoder = new Decoder();
  const undo: (() => void)[] = [];
  let leaveModes = enterGameModes(withMouse);
  let isLost = false;
  let escapeTimer: NodeJS.Timeout | undefined;

  function on(emitter: NodeJS.EventEmitter, event: string, handler: (text: string) => void): void {
    emitter.on(event, handler);
    undo.push(() => emitter.off(event, handler));
  }

  function tell(reports: readonly Report[]): void {
    for (const report of reports) {
      if (HAS_JOB_CONTROL && isControlZ(report)) suspend(WHOLE_JOB);
      else listener.hear(report);
    }
  }

  function restore(): void {
    if (undo.length === 0) return;
    clearTimeout(escapeTimer);
    leaveModes();
    stdin.pause();
    for (const step of undo.splice(0)) step();
  }

  function stopAlone(): void {
    suspend(process.pid);
  }

  function suspend(target: number): void {
    listener.suspend();
    whileAway(() => {
      // With no listener the signal stops the process, so `kill` returns once it is continued.
      process.off("SIGTSTP", stopAlone).kill(target, "SIGTSTP");
      process.on("SIGTSTP", stopAlone);
    });
  }

  /** Gives the terminal back for a while. Keys that are let go meanwhile will not be reported. */
  function whileAway(work: () => void): void {
    if (undo.length === 0 || isLost) return;
    listener.hear({ type: "blur" });
    leaveModes();
    work();
    leaveModes = enterGameModes(withMouse);
    listener.resize();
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
  if (HAS_JOB_CONTROL) {
    on(process, "SIGTSTP", stopAlone);
    // SIGSTOP gives no warning, and the shell has had the terminal since, so it is set up again.
    on(process, "SIGCONT", () => whileAway(() => {}));
  }
  on(stdout, "resize", () => listener.resize());
  on(stdout, "error", lose);
  on(stdin, "error", lose);
  on(stdin, "end", lose);
  on(stdin.setEncoding("utf8"), "data", (text) => {
    clearTimeout(escapeTimer);
    const reports = decoder.read(text);
    if (decoder.isWaiting) escapeTimer = setTimeout(() => tell(decoder.flush()), ESCAPE_WAIT_MS);
    tell(reports);
  });
  stdin.resume();
  return restore;
}

function isControlZ(report: Report): boolean {
  return report.type === "press" && report.withControl && commandKeyOf(report) === "z";
}
