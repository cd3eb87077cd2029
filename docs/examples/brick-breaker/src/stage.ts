import type { Drawing, Kind, Step, View } from "@cosmic/core";
import { box, Camera, circle, Level, place, Timer, text } from "@cosmic/core";
import { Ball } from "./ball.ts";
import { Brick, buildWall } from "./bricks.ts";
import { Paddle } from "./paddle.ts";
import { Scoreboard } from "./scoreboard.ts";
import { fanfare, groan } from "./sounds.ts";
import { Star } from "./star.ts";

const walls = [
  `00000000000
   11*11111*11
   22222222222
   33333*33333
   .444444444.`,
  `..0.....0..
   ...4...4...
   ..4444444..
   .33*333*33.
   22222222222
   #.11*1*11.#
   #.#.....#.#
   ...##.##...`,
];

const court = place(box(800, 600, { fill: "#0e1533" }), { x: 400, y: 300 });
const sky = Array.from({ length: 70 }, (_, n) =>
  place(circle(1 + (n % 2) / 2, { fill: "#46549c" }), {
    x: (n * n * 137) % 797,
    y: (n * 211) % 599,
  }),
);

export class Stage extends Level {
  number = 1;
  applause = new Timer(1.5, { running: false });

  keeps(): Kind[] {
    return [Paddle, Scoreboard, Camera];
  }

  start(step: Step): void {
    const wall = buildWall(step, walls[this.number - 1]?.split(/\s+/) ?? []);
    for (const [n, brick] of wall.entries()) {
      if (n % 13 === 7) step.add(new Star(), { position: brick, brick: brick.id });
    }
    step.add(new Ball());
  }

  tick(step: Step): void {
    if (this.applause.running) {
      if (this.applause.rings(step.dt)) this.moveOn(step);
    } else if (!step.first(Brick)) this.celebrate(step);
    else if (!step.first(Ball)) this.loseLife(step);
  }

  celebrate(step: Step): void {
    for (const flyer of [...step.every(Ball), ...step.every(Star)]) step.remove(flyer);
    step.play(fanfare);
    this.applause.restart();
  }

  moveOn(step: Step): void {
    if (this.number < walls.length) step.enter(new Stage(), { number: this.number + 1 });
    else step.end("won", { message: "Not a brick left standing!" });
  }

  loseLife(step: Step): void {
    const scoreboard = step.first(Scoreboard);
    if (!scoreboard) return;
    step.play(groan);
    step.first(Camera)?.shake(6, 0.3);
    scoreboard.streak = 0;
    scoreboard.lives--;
    if (scoreboard.lives > 0) step.add(new Ball());
    else step.end("lost", { message: "Out of balls" });
  }

  draw(view: View): Drawing {
    const cleared = this.applause.running;
    const waiting = view.first(Ball)?.launched === false;
    const banner = [
      text(cleared ? "CLEAR!" : `LEVEL ${this.number}`, { size: 44, bold: true }),
      !cleared && place(text("Space, click or tap to launch", { fill: "#9fb0e8" }), { y: 44 }),
    ];
    return [
      place([court, sky], { layer: -1 }),
      (cleared || waiting) && place(banner, { x: 400, y: 400 }),
    ];
  }
}
