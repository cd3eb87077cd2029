import { Body, Burst, type Drawing, type Encounter, Timer, type View } from "@cosmic/core";
import { cellArt, geyserArt } from "../art/props.ts";
import { Buggy } from "../buggy/buggy.ts";
import { sounds } from "../sounds.ts";

/** Fuel for the boost. It comes back soon, so those behind get their share. */
export class FuelCell extends Body {
  static override reach = 40;
  override radius = 24;
  recharge = new Timer(0.6, { running: false });

  override interact(step: Encounter): void {
    this.recharge.rings(step.dt);
    step.onContact(this, Buggy, (buggy) => {
      if (this.recharge.running) return;
      this.recharge.restart();
      buggy.refuel(0.15);
      buggy.sound(step, sounds.cell);
      step.add(new Burst(this), { color: "#8dfcff", count: 10, size: 3, reach: 40, seconds: 0.4 });
    });
  }

  override draw({ time }: View): Drawing {
    return !this.recharge.running && cellArt(time);
  }
}

/** A vent that throws a buggy high into the sky. */
export class Geyser extends Body {
  static override reach = 220;
  override radius = 45;

  override interact(step: Encounter): void {
    step.onContact(this, Buggy, (buggy) => {
      if (!buggy.takeOff.running) buggy.launch(step, 560, sounds.geyser);
    });
  }

  override draw({ time }: View): Drawing {
    return geyserArt(time);
  }
}
