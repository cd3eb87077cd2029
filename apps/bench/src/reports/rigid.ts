import { gzipSync } from "node:zlib";
import { buildPage } from "../pages.ts";
import { RACES } from "../rigid/scenes.ts";
import { RIGID_ENGINES } from "../rigid/trials.ts";
import { printTable } from "../table.ts";
import { median } from "../timing.ts";
import { trial } from "../trials/trials.ts";

export async function rigid(): Promise<void> {
  const races = (Object.keys(RACES) as (keyof typeof RACES)[]).map((race) => ({
    race,
    results: RIGID_ENGINES.map((engine) => trial("rigidRace", engine, race)),
  }));
  const row = (name: string, times: number[]): (string | number)[] => [
    name,
    ...times,
    (times[0] ?? Number.NaN) / (times[1] ?? Number.NaN),
  ];
  const steps = races.map(({ race, results }) =>
    row(
      race,
      results.map(({ ms }) => ms),
    ),
  );
  printTable(["ms a step", ...RIGID_ENGINES, "Cosmic ÷ Rapier"], steps);
  const moved = races[0]?.results.map((result) => result.moved) ?? [];
  printTable(
    ["After eight seconds", ...RIGID_ENGINES],
    [["Pixels that the top box moved", ...moved]],
  );

  // A machine's speed drifts, so the two take turns.
  const rounds = [1, 2, 3, 4, 5].map(() => ({
    ours: trial("rigidRollback", "Cosmic"),
    theirs: trial("rigidRollback", "Rapier"),
  }));
  const rollbacks = [
    median(rounds.map(({ ours }) => ours)),
    median(rounds.map(({ theirs }) => theirs)),
  ];
  printTable(
    ["ms", "Cosmic", "Rapier", "Cosmic ÷ Rapier"],
    [row("A copy of 210 boxes, and eight steps", rollbacks)],
  );

  const awake = trial("rigidSleep", false, false);
  printTable(
    ["5,040 boxes", "ms asleep", "ms awake", "Asleep ÷ awake"],
    [
      row("All at rest", [trial("rigidSleep", true, false), awake]),
      row("With one more that falls", [trial("rigidSleep", true, true), awake]),
    ],
  );

  const scales = (["pyramids", "ropes"] as const).map((kind) =>
    row(kind, [trial("rigidScale", kind, 8400), trial("rigidScale", kind, 840)]),
  );
  printTable(["ms a step", "8,400 bodies", "840 bodies", "Ratio"], scales);

  const share = (await kilobytesOf("rigid")) - (await kilobytesOf("minimal"));
  printTable(["A game's download", "kB gzipped"], [["Added by every shape and joint", share]]);
}

async function kilobytesOf(page: string): Promise<number> {
  const { chunks } = await buildPage(page);
  return chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0) / 1000;
}
