import { figure, printTable } from "../table.ts";
import { crowdFrames, teamFrames } from "./frames.ts";
import { lateJoin } from "./late-join.ts";
import { rallyFrames } from "./rally.ts";
import { relayChurn, relayLoad } from "./relay-load.ts";
import { twoRuns } from "./two-runs.ts";

export function rollback(): void {
  printTable(
    [
      "Team Asteroids",
      "Rollbacks",
      "Steps deep",
      "Median ms",
      "99th percentile",
      "Bytes sent a second",
    ],
    [2, 4].map((players) => {
      const { rollbacks, depth, ms, worstMs, bytesASecond } = teamFrames(players);
      return [`${players} players`, rollbacks, depth, ms, worstMs, bytesASecond];
    }),
  );
  printTable(
    [
      "Crater Rally, eight buggies",
      "Frames",
      "Median ms",
      "99th percentile",
      "Median with a scene",
    ],
    (["dust", "glass", "cinder", "wild"] as const).map((track) => {
      const { frames, ms, worstMs, withSceneMs } = rallyFrames(track);
      return [track, frames, ms, worstMs, withSceneMs];
    }),
  );
  printTable(
    ["Colliding bodies", "Input delay ms", "Median frame ms", "99th percentile", "Uneven frames"],
    [500, 5000].map((bodies) => {
      const { inputDelay, ms, worstMs, uneven, frames } = crowdFrames(bodies);
      return [bodies, 1000 * inputDelay, ms, worstMs, `${uneven} of ${frames}`];
    }),
  );
}

export function joining(): void {
  printTable(
    ["Bodies, an hour into a match", "Seconds to join, at worst", "kB downloaded"],
    [40, 1000].map((bodies) => {
      const { seconds, bytes } = lateJoin(bodies, 60);
      return [bodies, seconds, bytes / 1000];
    }),
  );
}

export async function relay(): Promise<void> {
  const { seconds, bytesASecond } = await twoRuns();
  console.log(
    `Two peers played 600 steps over a 150 ms round trip with a cut in ${figure(seconds)} s, and agreed. Each sent ${figure(bytesASecond)} bytes a second.\n`,
  );
  const { ms, worstMs, cpuShare, ownShare } = await relayLoad(200);
  printTable(
    [
      "Rooms of two",
      "Median ms added",
      "99th percentile",
      "Relay's share of a core",
      "Clients' share",
    ],
    [[200, ms, worstMs, cpuShare, ownShare]],
  );
  const heaps = await relayChurn(10, 200);
  printTable(
    ["Rooms come and gone", ...heaps.map((_, round) => String(200 * (round + 1)))],
    [["Relay's heap, MB", ...heaps.map((bytes) => bytes / 1e6)]],
  );
}
