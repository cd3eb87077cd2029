import { type Drawing, Flyer, type Point, type Step, type View } from "@cosmic/core";
import { Countdown } from "../flow-area/countdown.ts";
import { hudLook } from "../look/hud.ts";
import { Bonus } from "./bonus.ts";

const POINTS = { debris: 5, red: 10, green: 10, blue: 10, rgb: 15 };
const WINNING_SCORE = 100;

/** Something that scores. */
export type Feat = keyof typeof POINTS;

/** The figures on both HUDs. */
export class Scoreboard extends Flyer {
  feats: Record<Feat, number> = { debris: 0, red: 0, green: 0, blue: 0, rgb: 0 };
  score = 0;
  /** Steps since the countdown. Whole steps add up exactly, where sixtieths would not. */
  steps = 0;

  get groups(): number {
    const { red, green, blue, rgb } = this.feats;
    return red + green + blue + rgb;
  }

  /** How near the win is, from 0 to 1. */
  get progress(): number {
    return Math.min(this.score / WINNING_SCORE, 1);
  }

  override move(step: Step): void {
    if (!step.first(Countdown)) this.steps++;
  }

  override draw(view: View): Drawing {
    return hudLook(this, view);
  }
}

/** Counts a feat, and shows its points where it happened. */
export function award(step: Step, feat: Feat, at: Point): void {
  const board = step.first(Scoreboard);
  if (!board) return;
  board.feats[feat]++;
  board.score += POINTS[feat];
  step.add(new Bonus(), { points: POINTS[feat], position: at });
}
