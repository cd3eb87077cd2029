import type { Contact, Encounter, Step } from "@cosmic/core";
import { Body, Burst, circle, hud, polar, synth, Timer, text, Vector } from "@cosmic/core";
import { controls } from "./controls.ts";

const COLORS = ["cyan", "orange"];
const FULL_RING = 250;
const thud = synth([{ wave: "triangle", pitch: 160, endPitch: 50, seconds: 0.12 }]);

export class Wrestler extends Body {
  radius = 26;
  player = 0;
  winded = new Timer(1, { running: false });

  move(step: Step) {
    const { held, pressed } = step.input(controls, this.player);
    const lean = new Vector(held.lean.x, held.lean.y);
    this.velocity = this.velocity.times(0.96).plus(lean.times(12));
    this.winded.rings(step.dt);
    if (pressed.charge && !this.winded.running) {
      this.velocity = this.velocity.plus(lean.times(350));
      this.winded.restart();
    }
    super.move(step);
  }

  interact(step: Encounter) {
    // Both are told of a contact, and one deals with it.
    if (this.player === 0)
      step.onContact(this, Wrestler, (rival, contact) => this.bump(step, rival, contact));
  }

  /** They weigh the same, so they trade their speeds along the line between them. */
  bump(step: Step, rival: Wrestler, contact: Contact) {
    const half = contact.normal.times(contact.depth / 2);
    this.position = this.position.plus(half);
    rival.position = rival.position.minus(half);
    const closing = rival.velocity.minus(this.velocity).dot(contact.normal);
    if (closing <= 0) return;
    this.velocity = this.velocity.plus(contact.normal.times(closing));
    rival.velocity = rival.velocity.minus(contact.normal.times(closing));
    if (closing > 100) step.play(thud, this);
  }

  draw() {
    const fill = COLORS[this.player];
    return [
      circle(this.radius, { fill, alpha: this.winded.running ? 0.6 : 1 }),
      text(`${this.player + 1}`, { size: 26, fill: "black" }),
    ];
  }
}

export class Ring extends Body {
  wins = [0, 0];

  startBout(step: Step) {
    this.radius = FULL_RING;
    for (const wrestler of step.every(Wrestler)) step.remove(wrestler);
    for (const [player, side] of [180, 0].entries()) {
      const mark = polar(side + step.random.between(-20, 20), 120);
      step.add(new Wrestler(), { player, position: this.position.plus(mark) });
    }
  }

  tick(step: Step) {
    this.radius -= 12 * step.dt;
    const reach = (wrestler: Wrestler) => wrestler.position.minus(this).length;
    const [loser, winner] = [...step.every(Wrestler)].sort((a, b) => reach(b) - reach(a));
    if (reach(loser) < this.radius) return;
    step.add(new Burst(loser), { color: COLORS[loser.player] });
    this.wins[winner.player]++;
    if (this.wins[winner.player] < 3) this.startBout(step);
    else step.end("won", { winners: [winner.player] });
  }

  draw() {
    return [
      circle(this.radius, { fill: "#2a2233", stroke: "white", layer: -1 }),
      hud(text(this.wins.join(" : "), { size: 28 }), { x: 400, y: 26 }),
    ];
  }
}
