import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { cosmic, folderWith } from "./cosmic.ts";

/** Runs commands in a new folder that holds these files. */
export function inFolder(files: Record<string, string> = {}) {
  const cwd = folderWith(files);
  const run = (command: string) => cosmic(command.split(" "), { cwd });
  return {
    cwd,
    run,
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    write: (name: string, text: string) => writeFileSync(join(cwd, name), text),
    async json(command: string) {
      const { stdout, stderr, code } = await run(`${command} --json`);
      expect({ stderr, code }).toEqual({ stderr: "", code: 0 });
      return JSON.parse(stdout);
    },
  };
}

/** Checks that a game, saved after `half` steps or recorded, ends where a straight run does. */
export async function expectSameEnd(game: string, half: number) {
  const { json, read, run } = inFolder();
  const straight = await json(`run ${game} --seed 7 --steps ${2 * half} --record all.json`);
  expect(straight).toEqual({
    game,
    steps: 2 * half,
    outcome: null,
    score: expect.any(Number),
    hash: expect.stringMatching(/^[\da-f]{16}$/),
  });
  await json(`run ${game} --seed 7 --steps ${half} --save half.json --svg half.svg`);
  const resumed = await json(`run ${game} --load half.json --steps ${half} --record rest.json`);
  expect(resumed).toEqual(straight);
  expect(await json("replay all.json")).toEqual(straight);
  const rest = await run("replay rest.json --json");
  expect(JSON.parse(rest.stdout)).toEqual(straight);
  expect(rest.stderr).toContain("begins from a save, and not from its seed");
  expect(read("half.svg")).toMatch(/^<svg.*<\/svg>\s*$/s);
}
