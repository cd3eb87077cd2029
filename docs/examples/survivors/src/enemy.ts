import type { Drawing, Encounter, Point, Step, Validators, View } from "@cosmic/core";
import { Body, Burst, nearest, separate } from "@cosmic/core";
import * as v from "valibot";
import { animated } from "./art.ts";
import { Ember, Hearth } from "./hearth.ts";
import { pop } from "./sounds.ts";
import { BREEDS, type BreedName } from "./tables.ts";

/** What enemies are drawn to. */
export abstract class Light extends Body {}

export class Enemy extends Body {
  static validators: Validators = { name: v.picklist(Object.keys(BREEDS)) };
  name: BreedName = "moth";
  breed = BREEDS.moth;
  wounds = 0;
  /** Seconds until it has got over a blow. */
  reeling = 0;

  move(step: Step): void {
    const light = nearest(step, Light, this);
    if (this.reeling > 0) this.reeling -= step.dt;
    else if (light) this.velocity = step.space.offset(this, light).withLength(this.breed.speed);
    super.move(step);
  }

  /** Each gives way to those ahead more than to those behind, or a crowd would crush its middle. */
  interact(step: Encounter): void {
    step.onContact(this, Enemy, (other, contact) => {
      if (other.radius * 2 <= this.radius) return;
      separate(this, contact, contact.normal.dot(this.velocity) < 0 ? 0.4 : 0.1);
    });
  }

  burn(step: Step, damage: number, from: Point, force: number): void {
    this.wounds += damage;
    this.reeling = 0.12;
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
    const seconds = view.time + this.id / 7;
    const flash = this.reeling > 0 && animated(this.name, seconds, { ...style, additive: true });
    return [animated(this.name, seconds, style), flash, flash];
  }
}
