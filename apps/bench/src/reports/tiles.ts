import { UNIT } from "../games/games.ts";
import { printTable } from "../table.ts";
import { trial } from "../trials/trials.ts";

export function tiles(): void {
  const steps = [0, 100].map((lifts) => {
    const ms = trial("walkers", lifts);
    return [lifts, ms, ms / trial("ordinaryGame", UNIT, 10_000).ms];
  });
  printTable(["Lifts among 1,000 walkers on 1,000 × 1,000 tiles", "ms a step", "Units"], steps);
  const costs = [64, 256, 1000].map((side) => {
    const { sceneMs, cloneMs, saveMs, saveBytes } = trial("mapCosts", side);
    return [`${side} × ${side}`, sceneMs, 1000 * cloneMs, 1000 * saveMs, saveBytes];
  });
  printTable(
    ["Map", "ms for a scrolling scene", "µs for a clone", "µs for a save", "Bytes in a save"],
    costs,
  );
  const digs = [100, 5000, 50_000].map((dug) => {
    const { blastMs, cloneMs } = trial("digCosts", dug);
    return [dug, 1000 * blastMs, 1000 * cloneMs];
  });
  printTable(["Cells dug at random", "µs for a blast of 100", "µs for one and a clone"], digs);
  const paths = [true, false].map((hasDoor) => [
    hasDoor ? "with a door" : "closed",
    1000 * trial("pathCost", hasDoor),
  ]);
  printTable(["A room six cells away", "µs for findPath"], paths);
}

export function rooms(): void {
  const rows = [0, 100].map((left) => {
    const { stepMs, cloneMs, hashMs, saveMs, saveBytes } = trial("roomCosts", left);
    return [left, 1000 * stepMs, 1000 * cloneMs, 1000 * hashMs, saveMs, saveBytes / 1000];
  });
  const costs = ["µs a step", "µs a clone", "µs a hash", "ms a save", "kB in a save"];
  printTable(["Rooms left behind", ...costs], rows);
}
