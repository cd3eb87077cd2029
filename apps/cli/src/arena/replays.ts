import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { BatchOptions } from "@cosmic/arena";
import { writeOutputs } from "../console/outputs.ts";

/** Characters of a name that go into a file's name, which has room for two and a seed. */
const LONGEST = 50;

/** Makes a folder, and gives a function that writes each game's replay into it as it finishes. */
export async function replayKeeper(
  folder: string,
  { bots, maps = [], seeds }: BatchOptions,
): Promise<BatchOptions["onReplay"]> {
  await mkdir(folder, { recursive: true }).catch((cause) => {
    const reason = getSystemErrorMap().get(cause.errno)?.[1] ?? cause.message;
    throw new Error(`cannot make the folder ${folder}: ${reason}`, { cause });
  });
  const [botName, mapName] = [fileNamer(), fileNamer()];
  // Named in the order given, and not in the order that games happen to finish.
  for (const { name } of bots) botName(name);
  for (const { name } of maps) mapName(name);
  return (replay, { bot, map, seed }) => {
    const parts = [botName(bot), map && mapName(map), seeds && `seed-${seed}`];
    return writeOutputs([join(folder, `${parts.filter(Boolean).join("--")}.json`), () => replay]);
  };
}

/** Turns names into parts of file names, which differ even where letter case does not count. */
function fileNamer(): (name: string) => string {
  const owners = new Map<string, string>();
  return (name) => {
    const words = name.match(/[\p{L}\p{N}_]+/gu) ?? ["unnamed"];
    const stem = words.join("-").slice(-LONGEST).replace(/^-/, "");
    for (let copy = 1; ; copy++) {
      const part = copy === 1 ? stem : `${stem}-${copy}`;
      const owner = owners.get(part.toLowerCase()) ?? name;
      owners.set(part.toLowerCase(), owner);
      if (owner === name) return part;
    }
  };
}
