import { type Drawing, polar, type Step, Vector } from "@cosmic/core";
import { Solid, TileMap } from "@cosmic/tiles";
import { standing } from "./art.ts";
import { Fixture } from "./fixture.ts";
import type { Hero } from "./hero.ts";
import { sounds } from "./sounds.ts";
import { Gate } from "./things.ts";

const CELL = 16;
const SPEED = 120;

/** Rolls from cell to cell when it is shoved, until it meets something or comes to a plate. */
export class Cheese extends Fixture {
  override width = 14;
  override height = 14;
  home = new Vector();
  isServed = false;
  /** The middle of the cell that it is in, or is rolling to. */
  private goal = new Vector();

  spawned(): void {
    this.home = this.goal = this.position;
  }

  override isUsable(): boolean {
    return !this.isServed && this.velocity.length === 0;
  }

  use(step: Step, hero: Hero): void {
    this.rollOn(step, polar(hero.facing));
  }

  goHome(): void {
    this.teleport(this.home);
    [this.goal, this.velocity, this.isServed] = [this.home, new Vector(), false];
  }

  override tick(step: Step): void {
    if (this.velocity.length === 0 || this.goal.minus(this).dot(this.velocity) > 0) return;
    this.position = this.goal;
    if (step.first(TileMap)?.cellAt(step, this.goal)?.tile.type === "Plate") this.serve(step);
    else this.rollOn(step, this.velocity.withLength(1));
  }

  override draw(): Drawing {
    const hop = this.velocity.length > 0 ? Math.round((this.x + this.y) / 6) % 2 : 0;
    return standing("cheese", {}, hop);
  }

  private rollOn(step: Step, way: Vector): void {
    const next = way.times(CELL).plus(this.goal);
    const isBlocked =
      step.first(TileMap)?.isSolid(step, next) ||
      step.every(Solid).some((it) => it !== this && next.minus(it).length < CELL - 1);
    this.velocity = way.times(isBlocked ? 0 : SPEED);
    if (isBlocked) step.play(sounds.bop, this);
    else this.goal = next;
  }

  private serve(step: Step): void {
    this.velocity = new Vector();
    this.isServed = true;
    step.play(sounds.found, this);
    if (step.every(Cheese).every(({ isServed }) => isServed)) step.first(Gate)?.open(step);
  }
}
