import { GAMES, UNIT } from "../games/games.ts";
import { figure, printTable } from "../table.ts";
import { trial } from "../trials/trials.ts";

const [FEW, MANY] = [10_000, 100_000];

/** The unit is measured again beside each game, since a machine's speed drifts. */
function inUnits(ms: number): string {
  return figure(ms / trial("ordinaryGame", UNIT, FEW).ms);
}

export function games(): void {
  const rows = Object.keys(GAMES).map((name) => {
    const { ms, hits } = trial("ordinaryGame", name, FEW);
    const units = name === UNIT ? 1 : inUnits(ms);
    const expected = trial("bruteForceHits", name, FEW);
    if (hits !== expected) throw new Error(`${name}: expected ${expected} hits, found ${hits}`);
    return [name, ms, units, trial("ordinaryGame", name, MANY).ms];
  });
  const scene = trial("culling", FEW);
  rows.push(["A scene of a hundredth of the map", scene, inUnits(scene), trial("culling", MANY)]);
  printTable(["Game", "ms at 10,000", "Units", "ms at 100,000"], rows);
}

export function shapes(): void {
  const rows = ["Upright boxes", "Spinning boxes", "Spinning hexagons"].map((name) => {
    const [ours, theirs] = [trial("ordinaryGame", name, FEW), trial("check2d", name, FEW)];
    return [name, ours.ms, theirs.ms, `${((100 * theirs.hits) / ours.hits).toFixed(1)}%`];
  });
  printTable(["10,000 bodies", "Cosmic, ms", "check2d, ms", "Contacts that it found"], rows);
}
