import { existsSync, readFileSync } from "node:fs";

/** Whether a process still runs. One that has died, but that nobody has reaped, does not. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
