import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import spawnAnywhere from "cross-spawn";

const WINDOWS = process.platform === "win32";

/** A program and everything that it starts, which all end together. */
export class ProcessGroup {
  readonly leader: ChildProcessWithoutNullStreams;
  readonly #watchdog: ReturnType<typeof spawn> | undefined;
  #isOver = false;

  /** @param hasChannel Opens Node's channel for messages, beside the three streams. */
  constructor(
    [program = "", ...words]: readonly string[],
    env: Readonly<Record<string, string>>,
    hasChannel: boolean,
  ) {
    // Node's own spawn refuses a .cmd file, which is what npx and its like are on Windows.
    this.leader = spawnAnywhere(program, words, {
      detached: !WINDOWS,
      env: { ...process.env, ...env },
      stdio: ["pipe", "pipe", "pipe", ...(hasChannel ? ["ipc" as const] : [])],
    }) as ChildProcessWithoutNullStreams;
    this.leader.once("exit", () => this.kill());
    if (!WINDOWS && this.leader.pid) this.#watchdog = watchdog(this.leader.pid);
  }

  kill(): void {
    const { pid } = this.leader;
    // Only once, since the number may be given to another process afterwards.
    if (this.#isOver || !pid) return;
    this.#isOver = true;
    try {
      if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
      else process.kill(-pid, "SIGKILL");
    } catch {
      // The whole group has gone already.
    }
    this.#watchdog?.kill("SIGKILL");
  }
}

/**
 * Ends a group when our end of a pipe closes, which the system sees to however this thread stops:
 * Ctrl-C, a crash or `kill -9`. No signal handler could cover all of those.
 */
function watchdog(group: number): ReturnType<typeof spawn> {
  return spawn("/bin/sh", ["-c", `read line; kill -s KILL -- -${group}`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  }).on("error", () => {});
}
