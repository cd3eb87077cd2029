import { StateError } from "@cosmic/core";
import type { Flags, Player } from "../course/player.ts";

/**
 * A player that follows the text of a commands file: a line for each frame, with a 0 or 1 for
 * thrust, left, right and fire. Blank lines, and spaces or commas between the digits, are ignored.
 * Its `action` throws a `StateError` that names the line when the commands run out.
 * @throws `StateError` naming the first malformed line.
 * @example scriptedPlayer("1000\n0101\n")
 */
export function scriptedPlayer(text: string): Player {
  const commands: string[] = [];
  let lastLine = 0;
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    if (line.trim() === "") continue;
    lastLine = index + 1;
    commands.push(readCommand(line, lastLine));
  }
  let frame = 0;
  return {
    action(): Flags {
      const command = commands[frame];
      if (command === undefined) {
        throw new StateError(
          `the commands ran out: expecting one for frame ${frame} in line ${lastLine + 1}`,
        );
      }
      frame++;
      const isOn = (flag: number): boolean => command[flag] === "1";
      return { thrust: isOn(0), left: isOn(1), right: isOn(2), fire: isOn(3) };
    },
  };
}

function readCommand(line: string, number: number): string {
  const digits = line.replace(/[\s,;]/g, "");
  if (/^[01]{4}$/.test(digits)) return digits;
  const found = line.includes("\0") ? "UTF-16 or binary data" : `"${line.trim().slice(0, 40)}"`;
  throw new StateError(
    `invalid command in line ${number}: expecting a 0 or 1 for each of thrust, left, right and fire, found ${found}`,
  );
}
