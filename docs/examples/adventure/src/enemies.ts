import type { Drawing, Encounter, Point, Step, View } from "@cosmic/core";
import { Burst, flash, light, polar, sinDeg, Timer } from "@cosmic/core";
import { Mover, TileMap } from "@cosmic/tiles";
import { dot, neverHidden, pacing, shadow, standing } from "./art.ts";
import { Hero } from "./hero.ts";
import { sounds } from "./sounds.ts";
import { heroOf } from "./talk.ts";
import { dropLoot } from "./things.ts";

/** `sight` is the longest walk, in cells, that it will make to reach the hero. */
export const BREEDS = {
  burr: { health: 2, speed: 30, sight: 6, color: "#9a6bd0" },
  crab: { health: 3, speed: 38, sight: 6, color: "#d9484f" },
  bat: { health: 2, speed: 58, sight: 8, color: "#6b6680" },
  boar: { health: 5, speed: 34, sight: 9, color: "#a8683c" },
  King: { health: 30, speed: 30, sight: 40, color: "#ffd75e" },
};

/** Ambles about until there is a short enough way to the hero, and then takes it. */
export class Enemy extends Mover {
  override width = 10;
  override height = 8;
  override radius = 6;
  override topDown = true;
  breed: keyof typeof BREEDS = "burr";
  wounds = 0;
  protected stun = new Timer(0.3, { running: false });
  private path: Point[] = [];
  private rethink = new Timer(0.4, { repeats: true });

  /** From 1, unhurt, to 0. */
  get health(): number {
    return Math.max(1 - this.wounds / BREEDS[this.breed].health, 0);
  }

  /** How white it is from a blow, from 1 to 0. */
  protected get glare(): number {
    return this.stun.running ? 1 - this.stun.progress : 0;
  }

  override move(step: Step): void {
    this.stun.rings(step.dt);
    if (this.stun.running) this.velocity = this.velocity.times(0.88);
    else this.steer(step);
    super.move(step);
  }

  override interact(step: Encounter): void {
    const hero = heroOf(step);
    if (hero.strikes(this)) this.takeHit(step, hero);
    else if (!this.stun.running) step.onContact(this, Hero, () => hero.harm(step, this));
  }

  override draw(view: View): Drawing {
    if (view.isInset) return dot(view, "#d9484f");
    const lift = this.breed === "bat" ? 5 : 0;
    const figure = standing(pacing(this.breed, view, 5), { flipX: this.vx < 0 }, lift);
    const glint = light(16, { color: "#f6a", alpha: 0.5, shadows: false });
    return [shadow(10), neverHidden(flash(figure, "white", this.glare)), glint];
  }

  protected steer(step: Step): void {
    const { speed, sight } = BREEDS[this.breed];
    const hero = heroOf(step);
    if (this.rethink.rings(step.dt)) {
      const way = step
        .first(TileMap)
        ?.findPath(step, this, hero, { maxCost: sight, diagonals: true, bodies: true });
      this.path = way ? [...way.slice(0, -1), hero.position] : [];
      if (!way && step.random.chance(0.3)) this.velocity = polar(step.random.angle(), speed / 4);
    }
    if (this.path.length === 0) return;
    this.followPath(step, this.path, speed);
    if (this.breed === "bat") this.velocity = this.velocity.rotated(50 * sinDeg(500 * step.time));
  }

  protected takeHit(step: Step, hero: Hero): void {
    this.wounds += hero.count("ferrule") ? 2 : 1;
    this.stun.restart();
    this.path = [];
    this.velocity = polar(hero.facing, 170);
    step.play(sounds.bop, this);
    if (this.health === 0) this.fall(step);
  }

  protected fall(step: Step): void {
    step.remove(this);
    step.add(new Burst(this), { color: BREEDS[this.breed].color, reach: 20, seconds: 0.4 });
    dropLoot(step, this, 0.9);
  }
}

/** Paws the ground when the hero is near, and then charges in a straight line. */
export class Boar extends Enemy {
  override breed = "boar" as const;
  mood: "roaming" | "pawing" | "charging" = "roaming";
  private spell = new Timer(1);

  override tick(step: Step): void {
    if (!this.spell.rings(step.dt)) return;
    const way = heroOf(step).position.minus(this);
    if (this.mood === "roaming" && way.length < 72) {
      this.become("pawing", 0.6);
      this.velocity = way.times(0.01);
      step.play(sounds.snort, this);
    } else if (this.mood === "pawing") {
      this.become("charging", 0.7);
      this.velocity = polar(way.angle, 140);
    } else this.become("roaming", this.mood === "charging" ? 1.2 : 0.2);
  }

  override draw(view: View): Drawing {
    const isPawing = this.mood === "pawing" && !view.isInset;
    return flash(super.draw(view), "#d9484f", isPawing && view.time % 0.2 < 0.1 ? 0.7 : 0);
  }

  protected override steer(step: Step): void {
    if (this.mood === "roaming") super.steer(step);
  }

  protected override takeHit(step: Step, hero: Hero): void {
    this.become("roaming", 0.35);
    super.takeHit(step, hero);
  }

  private become(mood: Boar["mood"], seconds: number): void {
    this.mood = mood;
    this.spell.restart(seconds);
  }
}
