import * as cosmic from "@cosmic/core";
import { boxShape, Physics, RigidBody } from "@cosmic/physics";

const { circle, line, outlineOf, place, text, vector } = cosmic;
const controls = { aim: cosmic.pointer(), pull: cosmic.button({ click: true }) };

class Block extends RigidBody {
  color = "peru";
  draw() {
    return outlineOf(this, { fill: this.color, stroke: "black" });
  }
}

class Egg extends Block {
  radius = 10;
  color = "lime";
  interact(step: cosmic.Encounter) {
    step.onContact(this, Block, (_, hit) => hit.impulse > 100 * this.mass && step.remove(this));
    if (this.y > 400) step.remove(this);
  }
}

class Sling extends cosmic.Body {
  stones = 5;
  pouch = vector(0, 0);
  lastShot = 0;
  move(step: cosmic.Step) {
    const { held } = step.input(controls);
    if (!held.pull && this.stones > 0 && this.pouch.length > 10) {
      const motion = { position: this.pouch.plus(this), velocity: this.pouch.times(-8) };
      step.add(new Block(), { ...motion, radius: 9, density: 4, color: "silver" });
      this.stones--;
      this.lastShot = step.time;
    }
    const way = held.pull && held.aim ? step.space.offset(this, held.aim) : vector(0, 0);
    this.pouch = way.length > 70 ? way.withLength(70) : way;
    if (!step.first(Egg)) step.end("won", { message: "You win!" });
    else if (this.stones === 0 && step.time > this.lastShot + 5) step.end("lost");
  }
  draw() {
    const fork = line([vector(0, 90), vector(0, 0), this.pouch], { stroke: "tan", lineWidth: 4 });
    const stone = this.stones > 0 && place(circle(9, { fill: "silver" }), this.pouch);
    return [fork, stone, place(text(`Stones: ${this.stones}`), { x: 0, y: -220 })];
  }
}

export default cosmic.defineGame({
  name: "slingshot",
  space: cosmic.bounded(640, 360),
  kinds: { Physics, Block, Egg, Sling },
  controls,
  start(step) {
    step.add(new Physics());
    step.add(new Sling(), { x: 110, y: 250 });
    step.add(new Block(), { x: 320, y: 350, shape: boxShape(640, 20), isFixed: true });
    for (const y of [340, 280, 220]) {
      for (const x of [470, 530]) step.add(new Block(), { x, y: y - 25, shape: boxShape(10, 50) });
      step.add(new Block(), { x: 500, y: y - 55, shape: boxShape(90, 10) });
      step.add(new Egg(), { x: 500, y: y - 10 });
    }
  },
});
