import { type Frame, makeWorkload, type Workload } from "../race/workload.ts";
import { msEach } from "../timing.ts";

type Entrant = () => Promise<{ setup(workload: Workload): Frame }>;

export const ENTRANTS: Readonly<Record<string, Entrant>> = {
  Cosmic: () => import("../race/cosmic.ts"),
  flatbush: () => import("../race/flatbush.ts"),
  "matter-js": () => import("../race/matter.ts"),
  Excalibur: () => import("../race/excalibur.ts"),
  "all pairs": () => import("../race/all-pairs.ts"),
};

/** The callbacks in the first three frames. */
export function openingHits(frame: Frame): number {
  return frame() + frame() + frame();
}

export async function race(name: string, workload: string): Promise<{ hits: number; ms: number }> {
  const { setup } = await (ENTRANTS[name] as Entrant)();
  const frame = setup(makeWorkload(workload, 10_000));
  return { hits: openingHits(frame), ms: msEach(frame) };
}
