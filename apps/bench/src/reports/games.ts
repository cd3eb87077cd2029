import { GAMES, UNIT } from "../games/games.ts";
import { figure, printTable } from "../table.ts";
import { median } from "../timing.ts";
import { trial } from "../trials/trials.ts";

const [FEW, MANY] = [10_000, 100_000];

/** A machine's speed drifts, so the unit is measured beside each of three runs. Gives the medians. */
function besideUnit(run: () => number): [ms: number, units: string] {
  const rounds = [1, 2, 3].map(() => ({ ms: run(), unit: trial("ordinaryGame", UNIT, FEW).ms }));
  const units = median(rounds.map(({ ms, unit }) => ms / unit));
  return [median(rounds.map(({ ms }) => ms)), figure(units)];
}

export function games(): void {
  const rows = Object.keys(GAMES).map((name) => {
    const expected = trial("bruteForceHits", name, FEW);
    const figures = besideUnit(() => {
      const { ms, hits } = trial("ordinaryGame", name, FEW);
      if (hits !== expected) throw new Error(`${name}: expected ${expected} hits, found ${hits}`);
      return ms;
    });
    return [name, ...figures, trial("ordinaryGame", name, MANY).ms];
  });
  const scene = besideUnit(() => trial("culling", FEW));
  rows.push(["A scene of a hundredth of the map", ...scene, trial("culling", MANY)]);
  printTable(["Game", "ms at 10,000", "Units", "ms at 100,000"], rows);
}

export function shapes(): void {
  const rows = ["Upright boxes", "Spinning boxes", "Spinning hexagons"].map((name) => {
    const [ours, theirs] = [trial("ordinaryGame", name, FEW), trial("check2d", name, FEW)];
    return [name, ours.ms, theirs.ms, `${((100 * theirs.hits) / ours.hits).toFixed(1)}%`];
  });
  printTable(["10,000 bodies", "Cosmic, ms", "check2d, ms", "Contacts that it found"], rows);
}
