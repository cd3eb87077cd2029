import { report } from "./errors.ts";

let hasFilesToWrite = false;

/** Makes a closed pipe, as after `| head`, end the command quietly. */
export function watchPipes(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && !process.exitCode) report(error);
    if (!hasFilesToWrite) process.exit();
  });
}

/** For a command that prints before it writes files, which a closed pipe must not lose. */
export function outliveClosedPipe(): void {
  hasFilesToWrite = true;
}
