import {
  axis,
  Body,
  bounded,
  button,
  circle,
  defineGame,
  dial,
  Flyer,
  hud,
  pointer,
  text,
} from "@cosmic/core";
import * as v from "valibot";

const controls = {
  steer: axis({
    negative: { label: "Left", keys: ["ArrowLeft"] },
    positive: { label: "Right", keys: ["ArrowRight"] },
  }),
  thrust: button({ keys: ["KeyW"] }),
  fire: button({ keys: ["Space"], click: true }),
  jump: button({ keys: ["ShiftLeft"] }),
  crash: button({ keys: ["KeyX"] }),
  aim: pointer({ when: { color: "red" } }),
};

const setup = v.object({ color: v.optional(v.string(), "red") });

class Skiff extends Body {
  shots = 0;

  tick(step) {
    const { pressed } = step.input(controls);
    if (pressed.crash) throw new Error("hull breached");
    if (!pressed.fire) return;
    step.say(`Shot ${++this.shots}\x1b[2J`);
    if (this.shots === 3) step.end("won", { message: "All shots fired" });
  }

  draw(view) {
    const { color } = view.setup(setup);
    const label = text(`Shots ${this.shots} ${color}`, { fill: color });
    return [circle(40), hud(label, { x: 200, y: 10 })];
  }
}

/** A real-time game that ends on the third shot. */
export const skiff = defineGame({
  name: "skiff",
  space: bounded(400, 240),
  kinds: { Skiff },
  controls,
  setup,
  start: (step) => void step.add(new Skiff(), { x: 200, y: 120 }),
  score: (world) => world.first(Skiff)!.shots * 10,
  autopilot: (world) => ({ fire: world.steps % 20 === 0 }),
  menu: {
    title: "Skiff",
    options: [
      {
        label: "Paint",
        choices: ["red", "gold"].map((color) => ({ label: color, setup: { color } })),
      },
    ],
    pages: [{ title: "Help", paragraphs: ["Early. ".repeat(100), "Late. ".repeat(100)] }],
  },
});

const dials = { amount: dial({ label: "Amount", min: 0, max: 50 }) };

class Purse extends Flyer {
  total = 0;

  tick(step) {
    this.total += step.input(dials).held.amount;
  }

  draw() {
    return hud(text(`Total ${this.total}`), { x: 50, y: 50 });
  }
}

/** A game of turns that adds up what is dialled. */
export const purse = defineGame({
  name: "purse",
  space: bounded(100, 100),
  rate: "turns",
  kinds: { Purse },
  controls: dials,
  start: (step) => void step.add(new Purse()),
  menu: { hint: () => "Try twelve" },
});
