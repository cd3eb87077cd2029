import type { LunarLander } from "./lander.ts";
import { planLanding } from "./planner.ts";

/** What to do next, in words. In real time the engine burns one unit a turn at most. */
export function advice(lander: LunarLander, isRealTime: boolean): string {
  const plan = planLanding(lander, { oneAtATime: isRealTime });
  if (!plan) return "No safe landing exists from here. Brace!";
  const latest = plan.thrusts.findIndex((thrust) => thrust > 0);
  if (latest < 0) return "Burn nothing more: you will land safely.";
  const thrust = plan.thrusts[latest];
  const wait = isRealTime ? withMargin(lander, latest) : latest;
  if (wait === 0) return `Burn ${thrust} now.`;
  return `Coast for ${wait} ${wait === 1 ? "turn" : "turns"}, then burn ${thrust}.`;
}

/**
 * The best plan burns at the last moment, and a person who reads it is often a turn late. Where
 * that would be a crash, they are told to burn a turn sooner.
 */
function withMargin(lander: LunarLander, wait: number): number {
  if (wait === 0 || canLandAfter(lander, wait, 0)) return wait;
  return canLandAfter(lander, wait - 1, 1) ? wait - 1 : wait;
}

/** Whether a landing is still possible after coasting for some turns, and then one more thrust. */
function canLandAfter(start: LunarLander, turns: number, thrust: number): boolean {
  const lander = start.clone();
  for (let turn = 0; turn < turns; turn++) lander.update(0);
  lander.update(thrust);
  return lander.isDown ? !lander.hasCrashed : !!planLanding(lander, { oneAtATime: true });
}
