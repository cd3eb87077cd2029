import { loadWorld } from "@cosmic/core";
import * as v from "valibot";
import { messageOf } from "../page/dom.ts";
import type { Memory, Settings, Unfinished } from "./memory.ts";
import { readRecord } from "./read-record.ts";

export function readSettings(memory: Memory): Settings | undefined {
  const words = v.array(v.string());
  const bindings = v.array(v.object({ slot: v.string(), codes: words }));
  const schema = v.object({
    muted: v.boolean(),
    choices: words,
    seats: words,
    speed: words,
    bindings,
  });
  return readRecord(memory, "settings", schema);
}

/** The stored game, or else nothing, with the reason in `memory.fault` if there is one. */
export function readUnfinished(memory: Memory): Unfinished | undefined {
  const { game, save } = memory;
  if (save === undefined) return undefined;
  try {
    const world = loadWorld(game, save);
    const seating = v.object({ seats: v.array(v.string()), isRanked: v.boolean() });
    return { world, seats: [], isRanked: false, ...readRecord(memory, "seating", seating) };
  } catch (error) {
    memory.fault = messageOf(error);
    return undefined;
  }
}
