import { clamp } from "@cosmic/core";
import { Measure } from "./axis.ts";
import type { Constraint } from "./constraint.ts";

// A joint is a stiff spring, and more substeps make it stiffer. If it is stretched at that moment
// it gains energy, and a taut bridge throws whatever has landed on it. So the stretch that its new
// stiffness does not account for becomes slack, which is taken up slowly.

/** The share of its slack that a joint takes up in a step, at the usual stiffness. */
const TAKE_UP = 0.25;
/** In slops. A wider gap is the doing of rules, and should close at once. */
const MOST_SLACK = 20;

/** Call it when the joint has been aimed. It must then be aimed again, if this gives true. */
export function adjustSlack(joint: Constraint, effort: number, slop: number): boolean {
  const before = joint.effort;
  joint.effort = effort;
  const kept = 1 - TAKE_UP / (effort * effort);
  const isStiffer = before > 0 && effort > before;
  // Stiffness grows with the square of the effort.
  const share = isStiffer ? 1 - (before * before) / (effort * effort) : 0;
  const most = MOST_SLACK * slop;
  let hadSlack = joint.slackX !== 0 || joint.slackY !== 0;
  if (joint.isPinned && joint.frequency === 0) {
    joint.slackX = next(joint.slackX * kept + share * joint.x, most);
    joint.slackY = next(joint.slackY * kept + share * joint.y, most);
  }
  for (let at = 0; at < joint.axisCount; at++) {
    const axis = joint.axes[at]!;
    const stretch = axis.value - clamp(axis.value, axis.min, axis.max);
    const arm = axis.measure === Measure.Turn ? joint.b.geometry.reach : 1;
    hadSlack ||= axis.slack !== 0;
    axis.slack = next(axis.slack * kept + share * stretch, most / arm);
  }
  return hadSlack || isStiffer;
}

/** What is too little to matter is dropped, since numbers near 0 are slow to work with. */
function next(slack: number, most: number): number {
  return Math.abs(slack) < most * 1e-6 ? 0 : clamp(slack, -most, most);
}
