import type { Drawing, Encounter, Point, Step, Validators, View } from "@cosmic/core";
import { Body, Burst, flash, nearest } from "@cosmic/core";
import * as v from "valibot";
import { animated } from "./art.ts";
import { Ember, Hearth } from "./hearth.ts";
import { pop } from "./sounds.ts";
import { BREEDS, type BreedName } from "./tables.ts";

/** An enemy holds its course for this long, so only a quarter of them think in each step. */
const STEPS_A_THOUGHT = 4;

/** What enemies are drawn to. */
export abstract class Light extends Body {}

export class Enemy extends Body {
  static validators: Validators = { name: v.picklist(Object.keys(BREEDS)) };
  static reach = 40;
  name: BreedName = "moth";
  breed = BREEDS.moth;
  wounds = 0;
  /** Steps until it next chooses its way. */
  wait = 0;

  get isReeling(): boolean {
    return this.wait > STEPS_A_THOUGHT;
  }

  /** It yields to those ahead more than to those behind, or a crowd would crush its middle. */
  interact(step: Encounter): void {
    const light = --this.wait <= 0 && nearest(step, Light, this);
    if (!light) return;
    const chase = step.space.offset(this, light).withLength(this.breed.speed);
    this.wait = STEPS_A_THOUGHT;
    this.velocity = chase;
    step.onContact(this, Enemy, (_, { normal, depth }) => {
      this.velocity = normal.times(depth * (normal.dot(chase) < 0 ? 7 : 2)).plus(this.velocity);
    });
  }

  burn(step: Step, damage: number, from: Point, force: number): void {
    this.wounds += damage;
    this.wait = 12;
    this.velocity = step.space.offset(from, this).withLength(force / this.radius);
    if (this.wounds < this.breed.health || !step.consume(this)) return;
    const { color, health, radius } = this.breed;
    step.add(new Burst(this), { color, count: radius, size: 1.5, reach: 4 * radius, seconds: 0.3 });
    step.add(new Ember(), { position: this, worth: Math.ceil(health / 10) });
    step.play(pop, this, { pitch: 6 / radius });
    const hearth = step.first(Hearth);
    if (hearth) hearth.kills++;
  }

  draw(view: View): Drawing {
    const style = { flipX: this.vx < 0, standIn: this.breed.color };
    const figure = animated(this.name, view.time + this.id / 7, style);
    return this.isReeling ? flash(figure) : figure;
  }
}
