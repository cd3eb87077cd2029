import type { World } from "@cosmic/core";
import type { Output } from "./outputs.ts";

/** After these failures of online play, the others may still be playing with this player's seat. */
const CUTS = ["lost", "replaced", "limit", "malformed"];

/**
 * A save or a replay holds every hand and the seed, so none is written of a match between people
 * that is still on. After a desync or a crash it is, since that is the way to see why.
 * @param failure What stopped the match here, if anything did.
 */
export function unlessMatchIsOn(output: Output, world: World, failure: unknown): Output {
  const people = world.seats.filter(({ type }) => type === "person").length;
  const hasStopped = !!failure && !CUTS.includes(Object(failure).reason);
  if (world.ending || people < 2 || hasStopped) return output;
  const [path] = output;
  const refuse = (): never => {
    throw new Error(`${path} is not written: the match is still on, and it would show everything`);
  };
  return [path, refuse];
}
