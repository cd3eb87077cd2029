import { createInterface } from "node:readline";
import { playText, type TextOptions } from "@cosmic/lunar-lander";
import { INTERRUPTED } from "../console/errors.ts";

/** `cosmic lander`. */
export async function lander(options: TextOptions): Promise<void> {
  const { stdin, stdout } = process;
  // The terminal does its own echoing and editing, so a pipe and a person are read alike.
  const input = options.autopilot ? undefined : createInterface({ input: stdin, terminal: false });
  const replies = input?.[Symbol.asyncIterator]();
  process.once("SIGINT", () => {
    endPrompt();
    process.exit(INTERRUPTED);
  });
  const outcome = await playText(
    {
      async ask(prompt) {
        stdout.write(prompt);
        return (await replies?.next())?.value;
      },
      say: (line) => stdout.write(`${line}\n`),
      close: () => input && stdin.destroy(),
    },
    options,
  );
  if (outcome === "quit") endPrompt();
}

/** Leaves the shell a line of its own, but adds nothing to a transcript. */
function endPrompt(): void {
  if (process.stdout.isTTY) process.stdout.write("\n");
}
