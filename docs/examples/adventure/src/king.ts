import type { Drawing, Encounter, Step, View } from "@cosmic/core";
import { Body, Camera, flash, light, place, polar, Timer, Vector } from "@cosmic/core";
import { spot } from "@cosmic/story/tiles";
import { TileMap } from "@cosmic/tiles";
import { icon, pacing, shadow, standing } from "./art.ts";
import { Enemy } from "./enemies.ts";
import { Hero } from "./hero.ts";
import { sounds } from "./sounds.ts";
import { heroOf } from "./talk.ts";

/** Chases the hero, dives, tunnels after them, and comes up in a ring of flying earth. */
export class King extends Enemy {
  override width = 16;
  override height = 12;
  override radius = 10;
  override breed = "King" as const;
  mood: "chasing" | "tunnelling" | "rising" | "dazed" = "chasing";
  private spell = new Timer(3);

  get isUnderground(): boolean {
    return this.mood === "tunnelling" || this.mood === "rising";
  }

  override interact(step: Encounter): void {
    const hero = heroOf(step);
    if (this.isUnderground || this.health === 0) return;
    if (this.mood === "chasing" || hero.strikes(this)) super.interact(step);
  }

  override tick(step: Step): void {
    if (this.health === 0 || !this.spell.rings(step.dt)) return;
    if (this.mood === "chasing") this.become("tunnelling", 2.2);
    else if (this.mood === "tunnelling") this.become("rising", 0.7);
    else if (this.mood === "rising") this.erupt(step);
    else this.become("chasing", 2);
  }

  override draw(view: View): Drawing {
    if (view.isInset) return super.draw(view);
    const tremble = this.mood === "rising" ? Math.floor(30 * view.time) % 2 : 0;
    if (this.isUnderground) return [standing("mound", {}, tremble), light(30, { alpha: 0.5 })];
    const figure = standing(pacing("King", view, this.mood === "chasing" ? 4 : 0));
    return [shadow(20), flash(figure, "white", this.glare), light(50, { color: "#c9f" })];
  }

  protected override steer(step: Step): void {
    if (this.mood === "chasing") super.steer(step);
    else if (this.mood === "tunnelling") this.followPath(step, [heroOf(step).position], 64);
    else this.velocity = new Vector();
  }

  /** He stays, for the last scene. */
  protected override fall(step: Step): void {
    this.mood = "dazed";
    this.stun.stop();
    for (const each of [...step.every(Clod), ...step.every(Enemy)])
      if (each !== this) step.remove(each);
  }

  private become(mood: King["mood"], seconds: number): void {
    this.mood = mood;
    this.spell.restart(seconds);
  }

  private erupt(step: Step): void {
    const count = this.health > 0.5 ? 6 : 10;
    const first = step.random.angle();
    for (let at = 0; at < count; at++) {
      const velocity = polar(first + (360 * at) / count, 70);
      step.add(new Clod(), { position: this.position, velocity });
    }
    // The noise wakes a bat, which may leave a heart.
    if (this.health < 0.7 && step.every(Enemy).length === 1) {
      step.add(new Enemy(), { breed: "bat", position: spot("door")(step) });
    }
    step.play(sounds.rumble, this);
    step.first(Camera)?.shake(4);
    this.become("dazed", 1.6);
  }
}

export class Clod extends Body {
  override radius = 2;
  override spin = 400;

  override interact(step: Encounter): void {
    step.onContact(this, Hero, (hero) => hero.harm(step, this));
    const isStopped =
      heroOf(step).strikes(this) || step.first(TileMap)?.isSolid(step, this.position);
    if (isStopped) step.remove(this);
  }

  override draw(): Drawing {
    return [place(icon("clod"), { layer: 1 }), light(14, { shadows: false })];
  }
}
