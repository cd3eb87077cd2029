import { PassThrough } from "node:stream";
import type { Replay } from "@cosmic/core";
import { onTestFinished, vi } from "vitest";
import { emulator } from "./emulator.ts";

/** Stands in for the process's terminal and its clock, so that key timing is exact. */
export function fakeTerminal() {
  let unread = "";
  const screen = emulator();
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => stdin });
  const stdout = Object.assign(new PassThrough(), {
    isTTY: true,
    columns: 80,
    rows: 24,
    getColorDepth: () => 24,
    write: (text: string) => (unread += text),
  });
  vi.stubEnv("TERM", "xterm");
  vi.spyOn(process, "stdin", "get").mockReturnValue(stdin as never);
  vi.spyOn(process, "stdout", "get").mockReturnValue(stdout as never);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  onTestFinished(() => {
    stdin.emit("end");
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });

  /** Sends keys, and then lets some milliseconds pass. */
  function type(keys: string, wait = 200) {
    stdin.emit("data", keys);
    vi.advanceTimersByTime(wait);
  }

  return {
    type,
    wait: (milliseconds: number) => vi.advanceTimersByTime(milliseconds),
    /** What a keyboard sends for a held key: one press, a delay, and then repeats. */
    hold(key: string, { delay = 500, every = 33, repeats = 30 } = {}) {
      type(key, delay);
      for (let repeat = 0; repeat < repeats; repeat++) type(key, every);
    },
    async text() {
      await new Promise<void>((done) => screen.terminal.write(unread, done));
      unread = "";
      return screen.text();
    },
  };
}

/** The stretches for which a control was away from rest, as its value and a number of steps. */
export function stretchesOf({ controls, inputs }: Replay, control: string) {
  const stretches: [value: unknown, steps: number][] = [];
  for (const [steps, ...values] of inputs) {
    const value = values[controls.indexOf(control)] || 0;
    const last = stretches.at(-1);
    if (last && last[0] === value) last[1] += steps;
    else stretches.push([value, steps]);
  }
  return stretches.slice(stretches[0]?.[0] ? 0 : 1, stretches.at(-1)?.[0] ? undefined : -1);
}
