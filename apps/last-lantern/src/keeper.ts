import type { Drawing, Encounter, Step, Validators } from "@cosmic/core";
import {
  Animator,
  Camera,
  flash,
  light,
  nearest,
  place,
  polar,
  sprite,
  Timer,
  vector,
  within,
} from "@cosmic/core";
import { CLOAKS, glow, sheet } from "./art.ts";
import { controls } from "./controls.ts";
import { Enemy, Light } from "./enemy.ts";
import { Flare, Spark, Wisp } from "./fire.ts";
import { Ember, Hearth } from "./hearth.ts";
import { copiesOf, hand } from "./setup.ts";
import { fizz, ouch, tink } from "./sounds.ts";
import type { Card } from "./tables.ts";

export class Keeper extends Light {
  static validators: Validators = { cards: hand };
  radius = 4;
  player = 0;
  cards: Card["id"][] = [];
  facesLeft = false;
  animator = new Animator("stand");
  volley = new Timer(0.5, { repeats: true });
  flare = new Timer(4, { repeats: true });
  mercy = new Timer(1.5, { running: false });

  rank(id: Card["id"]): number {
    return copiesOf(id, this.cards);
  }

  take(step: Step, id: Card["id"]): void {
    this.cards.push(id);
    const hearth = step.first(Hearth);
    if (hearth && id === "heart") hearth.hearts += 2;
    if (id === "wisp") step.add(new Wisp(), { keeper: this.id, orbit: 26 + 7 * this.rank(id) });
  }

  move(step: Step): void {
    const { x, y } = step.input(controls, this.player).held.walk;
    this.velocity = vector(x, y).times(72 + 10 * this.rank("boots"));
    if (x !== 0) this.facesLeft = x < 0;
    this.animator.play(x === 0 && y === 0 ? "stand" : "walk");
    this.animator.advance(sheet, step.dt);
    super.move(step);
  }

  interact(step: Encounter): void {
    const hearth = step.first(Hearth);
    if (!hearth) return;
    this.gather(step, hearth);
    this.shoot(step);
    const flares = this.rank("flare");
    if (flares > 0 && this.flare.rings(step.dt)) this.blaze(step, 50 + 14 * flares);
    this.mercy.rings(step.dt);
    step.onFirstContact(this, Enemy, () => this.mercy.running || this.suffer(step, hearth));
  }

  gather(step: Encounter, hearth: Hearth): void {
    for (const ember of within(step, Ember, this, 40 + 28 * this.rank("magnet"))) {
      ember.velocity = step.space.offset(ember, this).withLength(220);
    }
    step.onContact(this, Ember, (ember) => {
      if (step.consume(ember)) hearth.embers += ember.worth;
      step.play(tink, this, { pitch: 1 + Math.min(hearth.progress, 1) });
    });
  }

  /** The lantern finds the nearest enemy by itself, but is half as quick again when aimed. */
  shoot(step: Step): void {
    const { aim, aimAtPointer, pointer } = step.input(controls, this.player).held;
    const aimed = aimAtPointer && pointer ? step.space.offset(this, pointer) : vector(aim.x, aim.y);
    const pace = (1 + this.rank("haste") / 3) * (aimed.length > 0 ? 1.5 : 1);
    const enemy = this.volley.rings(step.dt * pace) && nearest(step, Enemy, this);
    if (!enemy) return;
    const middle = (aimed.length > 0 ? aimed : step.space.offset(this, enemy)).angle;
    const [fan, hits] = [this.rank("fan"), 1 + this.rank("pierce")];
    for (let n = 0; n <= fan; n++) {
      const angle = middle + 9 * (n - fan / 2);
      const velocity = polar(angle, 280);
      step.add(new Spark(), {
        position: this,
        angle,
        velocity,
        hits,
        damage: 2 + this.rank("heat"),
      });
    }
    step.play(fizz, this);
  }

  blaze(step: Step, radius: number): void {
    step.add(new Flare(), { position: this, radius }).scorch(step, 4 + 2 * this.rank("heat"));
  }

  /** A bite also clears some room, so that one mistake does not cost every heart. */
  suffer(step: Step, hearth: Hearth): void {
    this.mercy.restart();
    this.blaze(step, 45);
    step.play(ouch, this);
    step.first(Camera)?.shake(5);
    hearth.hearts = Math.max(hearth.hearts - 1, 0);
  }

  draw(): Drawing {
    const [frame, cloak] = [this.animator.frame(sheet), CLOAKS[this.player]];
    const body = sprite(sheet, { frame, flipX: this.facesLeft, tint: cloak, standIn: cloak });
    const figure = [
      this.mercy.left % 0.2 > 0.1 ? flash(body, "#f55") : body,
      place(sprite(sheet, { frame: "lantern" }), { x: this.facesLeft ? -8 : 8, y: 2 }),
    ];
    return [place(glow(260, "#8a5a26"), { layer: -2 }), light(170), place(figure, { layer: 2 })];
  }
}
