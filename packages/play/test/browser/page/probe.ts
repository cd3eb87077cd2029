import {
  axis,
  Body,
  button,
  circle,
  defineGame,
  dial,
  type Game,
  pointer,
  type Sound,
  type Step,
  synth,
  torus,
} from "@cosmic/core";
import * as v from "valibot";

export const controls = {
  turn: axis({
    negative: {
      label: "Left",
      keys: ["ArrowLeft", "KeyA"],
      keysByPlayer: [["KeyA"], ["ArrowLeft"]],
      pad: ["Left"],
    },
    positive: {
      label: "Right",
      keys: ["ArrowRight", "KeyD"],
      keysByPlayer: [["KeyD"], ["ArrowRight"]],
      pad: ["Right"],
    },
    stick: "x",
  }),
  fire: button({ label: "Fire", keys: ["Space"], pad: ["A"], click: true }),
  hum: button({ label: "Hum", keys: ["KeyW"] }),
  quit: button({ label: "Give up", keys: ["KeyQ"], touch: false }),
  crash: button({ keys: ["KeyX"], touch: false }),
  power: dial({ label: "Power", min: 0, max: 99, offer: 20, when: { mode: "turns" } }),
  aim: pointer(),
};

const setup = v.object({
  mode: v.optional(v.picklist(["solo", "duo", "turns"]), "solo"),
  name: v.optional(v.string(), ""),
});

export const sounds: Record<string, Sound> = {
  shot: synth([{ wave: "square", pitch: 440, endPitch: 220, seconds: 0.1 }]),
  hum: synth([{ wave: "noise", pitch: 300, seconds: 1, wobble: { rate: 5, depth: 50 } }], {
    loop: true,
  }),
};

/** Drifts to the right, and notes what its player does. */
export class Probe extends Body {
  radius = 10;
  player = 0;
  turn = 0;
  turned = 0;
  shots = 0;
  power = 0;
  aimX = 0;
  aimY = 0;

  tick(step: Step) {
    const { held, pressed } = step.input(controls, this.player);
    const { name } = step.setup(setup);
    if (held.crash) throw new Error("out of <b>luck</b>");
    this.turn = held.turn;
    this.turned += held.turn;
    this.power += held.power;
    this.aimX = held.aim?.x ?? 0;
    this.aimY = held.aim?.y ?? 0;
    if (held.hum) step.play(sounds.hum);
    if (held.quit)
      step.end("lost", { message: `Farewell ${name}`, color: "black", background: "white" });
    if (!pressed.fire) return;
    this.shots++;
    step.play(sounds.shot, this.position);
    step.say(`Shot ${this.shots} ${name}`);
  }

  draw() {
    return circle(this.radius, { fill: "#fff" });
  }
}

export const probe: Game = defineGame({
  name: "probe",
  space: torus(400, 300),
  rate: ({ mode }) => (mode === "turns" ? "turns" : 60),
  players: ({ mode }) => (mode === "duo" ? 2 : 1),
  kinds: { Probe },
  controls,
  setup,
  start(step, { mode }) {
    for (let player = 0; player < (mode === "duo" ? 2 : 1); player++) {
      step.add(new Probe(), { player, position: { x: 50, y: 150 }, velocity: { x: 120, y: 0 } });
    }
  },
  score: (world, player) => world.every(Probe)[player].shots,
  menu: {
    accent: "#0f0",
    options: [
      {
        label: "Mode",
        initial: "Solo",
        choices: [
          { label: "Duo", setup: { mode: "duo" } },
          { label: "Solo", setup: { mode: "solo" } },
          { label: "Turns", setup: { mode: "turns" } },
        ],
      },
    ],
    pages: [{ title: "Help", paragraphs: ["Drift & <i>shoot</i>."] }],
    turn: { label: "Go", seconds: 0.5 },
    ending: { delay: 0.5 },
    importer: {
      label: "Open a name",
      maxBytes: 1000,
      read(text) {
        if (text.includes("?")) throw new Error("line 1: a name has no <u>question</u> mark");
        return { name: text };
      },
    },
    exporter: { label: "Export", fileName: "name.txt", write: (world) => world.setup.name },
    hint: (world) => `Try ${world.steps + 1}`,
  },
});
