import type { Drawing, Step, View } from "@cosmic/core";
import { BoxBody, Burst, Camera, frameAt, image, sprite, within } from "@cosmic/core";
import { Scoreboard } from "./scoreboard.ts";
import { boom, clang } from "./sounds.ts";

export const brickSheet = image(new URL("./assets/bricks.svg", import.meta.url).href, {
  width: 192,
  height: 72,
  columns: 4,
  rows: 8,
  standIn: "#38bdf8",
});

/** The colour of each row of the sheet. */
const colors = "#ff5c8a #ff9f43 #4ade80 #38bdf8 #a78bfa #94a3b8 #64748b #b91c1c".split(" ");
const STEEL = 5;
const CRACKED = 6;
const BOMB = 7;

const glint = { frames: [1, 2, 3, 0], perSecond: 14, loop: false };
const pulse = { frames: [0, 1, 2, 3], perSecond: 8 };

export class Brick extends BoxBody {
  width = 64;
  height = 24;
  /** Its row of the sheet. */
  look = 0;

  hit(step: Step): void {
    this.shatter(step);
  }

  shatter(step: Step): void {
    if (!step.consume(this)) return;
    step.add(new Burst(this), { color: colors[this.look], count: 16, size: 4, gravity: 500 });
    step.first(Scoreboard)?.countBrick(step);
  }

  /** A glint crosses the wall every four seconds. */
  column(view: View): number {
    return frameAt(glint, (view.time + 4 - (this.x + this.y) / 600) % 4);
  }

  draw(view: View): Drawing {
    const frame = this.look * 4 + this.column(view);
    return sprite(brickSheet, { frame, width: this.width, height: this.height });
  }
}

/** Takes two hits. */
export class Steel extends Brick {
  look = STEEL;

  hit(step: Step): void {
    if (this.look === CRACKED) this.shatter(step);
    else step.play(clang, this);
    this.look = CRACKED;
  }
}

/** Takes its neighbours with it. */
export class Bomb extends Brick {
  look = BOMB;

  shatter(step: Step): void {
    if (step.isRemoved(this)) return;
    super.shatter(step);
    step.add(new Burst(this), { color: "gold", count: 50, size: 5, reach: 170 });
    step.play(boom, this);
    step.first(Camera)?.shake(10, 0.4);
    for (const brick of within(step, Brick, this, 40)) brick.shatter(step);
  }

  column(view: View): number {
    return frameAt(pulse, view.time);
  }
}

/** Lays a brick for each character: a colour from 0 to 4, # for steel, * for a bomb, . for none. */
export function buildWall(step: Step, rows: readonly string[]): Brick[] {
  const wall: Brick[] = [];
  for (const [row, marks] of rows.entries()) {
    for (const [column, mark] of [...marks].entries()) {
      const position = { x: 80 + 64 * column, y: 120 + 24 * row };
      if (mark === "#") wall.push(step.add(new Steel(), { position }));
      else if (mark === "*") wall.push(step.add(new Bomb(), { position }));
      else if (mark !== ".") wall.push(step.add(new Brick(), { position, look: Number(mark) }));
    }
  }
  return wall;
}
