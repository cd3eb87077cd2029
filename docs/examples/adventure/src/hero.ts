import type { Body, Census, Drawing, Point, Step, View } from "@cosmic/core";
import { Camera, flash, light, Modal, place, polar, Timer, Vector } from "@cosmic/core";
import { Mover, TileMap } from "@cosmic/tiles";
import { dot, FLAME, icon, neverHidden, shadow, standing } from "./art.ts";
import { controls } from "./controls.ts";
import { Fixture } from "./fixture.ts";
import type { Item } from "./items.ts";
import { sounds } from "./sounds.ts";

/** The crook hits what is within this of the point that the hero faces. */
export const SWING_RADIUS = 13;
const ARM = 11;
/** A corner that is this far in the way is stepped round. */
const SIDESTEP = 7;

/** The young shepherd. */
export class Hero extends Mover {
  override width = 10;
  override height = 8;
  override topDown = true;
  name = "Wren";
  /** In degrees: one of the four ways. */
  facing = 90;
  hearts = 4;
  mostHearts = 4;
  bag = new Map<Item, number>([["scarf", 1]]);
  /** True in the one step in which a swing lands. */
  isStriking = false;
  swing = new Timer(0.26, { running: false });
  hurt = new Timer(1.1, { running: false });
  /** Keeps the press that closes a talk from opening it again. */
  private rest = new Timer(0.25, { running: false });

  get front(): Vector {
    return polar(this.facing, ARM).plus(this);
  }

  count(item: Item): number {
    return this.bag.get(item) ?? 0;
  }

  /** A number below 0 takes things out. */
  gain(item: Item | "heart", number = 1): void {
    if (item !== "heart") this.bag.set(item, this.count(item) + number);
    else this.hearts = this.mostHearts += number;
  }

  heal(): void {
    this.hearts = this.mostHearts;
  }

  /** What a press of Act would use. */
  target(census: Census): Fixture | undefined {
    const { front } = this;
    return census.every(Fixture).find((it) => it.isUsable() && front.minus(it).length < 12);
  }

  strikes(body: Body): boolean {
    return this.isStriking && this.front.minus(body).length < SWING_RADIUS + body.radius;
  }

  onWalk({ x, y }: Point): void {
    // Walking at a slant keeps either of the two ways, so that the hero does not flicker.
    if (polar(this.facing).dot({ x, y }) > 0.65 * new Vector(x, y).length) return;
    if (Math.abs(x) > Math.abs(y)) this.facing = x > 0 ? 0 : 180;
    else this.facing = y > 0 ? 90 : 270;
  }

  /** For while the world is paused, so that the hero is not frozen in mid-stride. */
  standStill(): void {
    this.velocity = new Vector();
    this.swing.stop();
  }

  harm(step: Step, from: Point): void {
    if (this.hurt.running) return;
    this.hearts--;
    this.hurt.restart();
    this.velocity = this.position.minus(from).withLength(150);
    step.play(sounds.ouch, this);
    step.first(Camera)?.shake(3);
    if (this.hearts === 0) step.end("lost", { message: `${this.name} needs a lie down` });
  }

  override move(step: Step): void {
    const { held, pressed } = step.input(controls);
    const way = new Vector(held.walk.x, held.walk.y);
    const isReeling = this.hurt.running && this.hurt.progress < 0.15;
    const speed = (this.count("boots") ? 92 : 72) * (this.swing.running ? 0.35 : 1);
    if (!isReeling) this.velocity = way.plus(this.sidestep(step, way)).times(speed);
    if (way.length > 0 && !this.swing.running) this.onWalk(way);
    super.move(step);
    this.isStriking = false;
    if (pressed.act && !this.swing.running && !this.rest.running) this.act(step);
  }

  override tick({ dt }: Step): void {
    for (const timer of [this.swing, this.hurt, this.rest]) timer.rings(dt);
  }

  override draw(view: View): Drawing {
    if (view.isInset) return dot(view, view.time % 0.6 < 0.4 ? "white" : "red", 3);
    const pace = this.velocity.length > 0 ? Math.floor(8 * view.time) % 4 : 0;
    const pose = this.facing === 90 ? "down" : this.facing === 270 ? "up" : "side";
    const flipX = pose === "side" ? this.facing === 180 : pace === 3;
    const figure = standing(pace % 2 ? `${pose} 1` : pose, { flipX, standIn: "white" });
    const isBusy = !!view.first(Modal);
    const isBlinking = this.hurt.running && !isBusy && view.time % 0.16 < 0.08;
    const target = !isBusy && this.target(view);
    return [
      shadow(10),
      neverHidden(flash(figure, "white", isBlinking ? 0.9 : 0)),
      this.swing.running && this.drawSwing(),
      target &&
        place(icon("bubble"), { x: target.x - this.x, y: target.y - this.y - 19, layer: 150 }),
      this.count("lantern") ? light(78, { color: FLAME }) : light(30, { alpha: 0.5 }),
    ];
  }

  /** The way round the corner of a wall that the hero is walking straight at, if there is one. */
  private sidestep(step: Step, way: Vector): Vector {
    const ahead = polar(this.facing);
    const aside = ahead.rotated(90);
    const isWall = (offset: number): boolean | undefined =>
      step.first(TileMap)?.isSolid(step, ahead.times(7).plus(aside.times(offset)).plus(this));
    const shoulder = (this.facing % 180 ? this.width : this.height) / 2;
    const side = [-1, 1].find(
      (it) => isWall(-it * shoulder) && !isWall(it * (SIDESTEP - shoulder)),
    );
    return aside.times((side ?? 0) * Math.max(ahead.dot(way) - 0.3, 0));
  }

  private act(step: Step): void {
    const target = this.target(step);
    if (target) {
      this.rest.restart();
      this.standStill();
      target.use(step, this);
    } else if (this.count("crook")) {
      this.swing.restart();
      this.isStriking = true;
      step.play(sounds.swing, this);
    }
  }

  private drawSwing(): Drawing {
    const { progress } = this.swing;
    const sweep = -70 + 140 * Math.min(2.5 * progress, 1);
    const crook = place(place(icon("crook"), { x: 11, angle: 90 }), { angle: sweep });
    const trail = place(icon("swish"), { x: 15, alpha: 1 - progress });
    return place([trail, crook], { y: -3, angle: this.facing, sortY: this.facing === 270 ? 2 : 4 });
  }
}
