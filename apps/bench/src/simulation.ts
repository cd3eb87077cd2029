import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { barChart } from "./chart.ts";
import { setup as allPairs } from "./race/all-pairs.ts";
import { makeWorkload } from "./race/workload.ts";
import { figure, printTable } from "./table.ts";
import { LAYOUTS } from "./trials/cliffs.ts";
import { ENTRANTS, openingHits } from "./trials/race.ts";
import { trial } from "./trials/trials.ts";

const WORKLOADS = ["swarm", "mixed", "churn"];

export function peers(): void {
  const truths = WORKLOADS.map((name) => openingHits(allPairs(makeWorkload(name, 10_000))));
  const results = Object.keys(ENTRANTS).map((name) => ({
    name,
    races: WORKLOADS.map((workload) => trial("race", name, workload)),
  }));
  const cell = ({ ms, hits }: { ms: number; hits: number }, at: number): string => {
    const found =
      hits === truths[at] ? "exact" : `${((100 * hits) / (truths[at] ?? 0)).toFixed(1)}%`;
    return `${figure(ms)} ms, ${found}`;
  };
  printTable(
    ["10,000 bodies", ...WORKLOADS],
    results.map(({ name, races }) => [name, ...races.map(cell)]),
  );
  const bars = results.map(({ name, races }) => [name, races[0]?.ms ?? 0] as const);
  const chart = barChart("CPU time to move 10,000 bodies and report their contacts", bars);
  writeFileSync(join(import.meta.dirname, "peers.svg"), chart);
  if (results[0]?.races.some(({ hits }, at) => hits !== truths[at])) {
    throw new Error("Cosmic's contacts differ from those of the all-pairs loop");
  }
}

export function cliffs(): void {
  const rows = Object.keys(LAYOUTS).map((name) => {
    const [few, many] = [trial("cliff", name, 10_000), trial("cliff", name, 40_000)];
    return [name, few.contacts, few.ms, many.ms];
  });
  printTable(["Layout", "Contacts at 10,000", "ms at 10,000", "ms at 40,000"], rows);
}

export function smallWorlds(): void {
  printTable(
    ["Game", "Steps per CPU second"],
    [
      ["Asteroids, Arcade", trial("asteroidsSpeed")],
      ["Cosmic Warrior, a generated complex map", trial("warriorSpeed")],
    ],
  );
}

export function saves(): void {
  const rows = [1000, 10_000, 100_000].map((count) => [
    count,
    ...Object.values(trial("saving", count)),
  ]);
  printTable(["Bodies", "Save and load, ms", "Clone, ms", "Hash, ms"], rows);
}

export function memory(): void {
  const quarters = trial("bytesUnderChurn").map((bytes) => figure(bytes / 1e6));
  printTable(
    ["Memory", "Measured"],
    [
      ["Bytes for each plain body", trial("bytesPerBody")],
      ["MB gained by each quarter of a million steps with churn", quarters.join(", ")],
    ],
  );
}
