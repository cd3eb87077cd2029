// Plain JavaScript, so that the host's threads can import it with no compiler.
import { axis, Body, bounded, choice, defineGame, Flyer, synth } from "@cosmic/core";
import * as v from "valibot";

const click = synth([{ wave: "sine", pitch: 440, seconds: 0.1 }]);
const newCode = (step) => `code-${step.random.integer(1e8, 1e9)}`;

export class Safe extends Flyer {
  player = 0;
  code = "";

  seenBy(player) {
    return player === this.player ? undefined : { code: "" };
  }
}

export class Mole extends Flyer {
  code = "";

  seenBy() {
    return null;
  }
}

/** Players take turns. Every move is listed, so a test can see one that is lost or made twice. */
export class Ledger extends Flyer {
  moves = [];

  choices(census, player) {
    if (player !== this.moves.length % 2) return [];
    const { code } = census.every(Safe)[player];
    return ["a", "b", "change", "throw", "spin"].map((id) => ({ id, label: `${id} ${code}` }));
  }

  choose(id, step, player) {
    const safe = step.every(Safe)[player];
    if (id === "throw") throw new Error(`jammed at ${step.first(Mole).code}`);
    while (id === "spin");
    if (id === "change") safe.code = newCode(step);
    step.say(`Yours is ${safe.code}`, { player });
    step.play(click);
    this.moves.push(`${player}${id}`);
    if (this.moves.length >= step.setup(vaultSetup).turns) step.end("won", { winners: [player] });
  }
}

const vaultSetup = v.object({
  turns: v.optional(v.number(), 6),
  turnSeconds: v.optional(v.number(), 0),
  rate: v.optional(v.union([v.literal("turns"), v.number()]), "turns"),
});

export const vault = defineGame({
  name: "vault",
  space: bounded(100, 100),
  setup: vaultSetup,
  rate: (setup) => setup.rate,
  players: 2,
  online: { turnSeconds: (setup) => setup.turnSeconds },
  kinds: { Ledger, Safe, Mole },
  controls: { pick: choice() },
  start(step) {
    step.add(new Ledger());
    for (const player of [0, 1]) step.add(new Safe(), { player, code: newCode(step) });
    step.add(new Mole(), { code: newCode(step) });
  },
  autopilot: (world, player) => (world.choices(player).length > 0 ? { pick: "b" } : {}),
});

export const controls = {
  run: axis({ negative: { keys: ["KeyA"] }, positive: { keys: ["KeyD"] } }),
};

export class Runner extends Body {
  player = 0;
  points = 0;

  tick(step) {
    const { run } = step.input(controls, this.player).held;
    while (run === -1);
    if (run === -0.5) throw new Error("tripped");
    this.points += run * step.random.integer(1, 10);
    if (step.steps >= step.setup(dashSetup).steps) step.end("done");
  }
}

const purse = v.object({ gold: v.optional(v.number(), 0) });

const dashSetup = v.object({
  steps: v.optional(v.number(), 20),
  players: v.optional(v.number(), 1),
  rate: v.optional(v.union([v.literal("turns"), v.number()]), 60),
  profile: v.optional(purse, {}),
});

/** It has no secrets, and all its players move at once. */
export const dash = defineGame({
  name: "dash",
  space: bounded(100, 100),
  setup: dashSetup,
  rate: (setup) => setup.rate,
  players: (setup) => setup.players,
  profile: { validator: purse, share: ({ gold }) => ({ gold }) },
  kinds: { Runner },
  controls,
  start(step, { players }) {
    for (let player = 0; player < players; player++) step.add(new Runner(), { player });
  },
  score: (world, player) => world.every(Runner)[player].points,
  menu: {
    options: [
      {
        label: "Length",
        choices: [
          { label: "Short", setup: { steps: 20 } },
          { label: "Long", setup: { steps: 300 } },
        ],
      },
    ],
  },
});

export const daily = { ...dash, name: "daily", leaderboard: { seeds: "daily" } };
