import {
  axis,
  Body,
  Burst,
  button,
  Camera,
  circle,
  defineGame,
  Flyer,
  place,
  soundEvent,
  Timer,
  torus,
  Viewer,
} from "@cosmic/core";
import { describe, expect, test } from "vitest";
import { zap } from "./support/games.ts";
import { FRAME, Network } from "./support/network.ts";

const controls = { run: axis({ negative: {}, positive: {} }), fire: button() };
const [SPARK, FLASH, SHELL, POST] = [1, 2, 3, 4];
const TANKS = [10, 11];

class Flash extends Flyer {
  life = new Timer(0.1);

  tick(step) {
    if (this.life.rings(step.dt)) step.remove(this);
  }

  draw() {
    return place(circle(FLASH), { x: 2000, y: 2000 });
  }
}

class Shell extends Body {
  draw() {
    return circle(SHELL);
  }
}

class Post extends Body {
  draw() {
    return circle(POST);
  }
}

/** Two tanks that move 4 px a step, each drawn by its own viewer. Gives each frame's marks. */
function duel({ trip, input, onFire = () => {}, drive = byVelocity, steps = 300 }) {
  class Tank extends Body {
    player = 0;

    tick(step) {
      const { held, pressed } = step.input(controls, this.player);
      drive(this, held.run);
      if (pressed.fire) onFire(step, this);
    }

    draw() {
      return circle(TANKS[this.player]);
    }
  }
  const game = defineGame({
    name: "tanks",
    space: torus(4000, 4000),
    screen: { width: 3000, height: 3000 },
    players: 2,
    controls,
    kinds: { Tank, Shell, Flash, Post, Burst, Camera },
    start(step) {
      step.add(new Camera()).follow(step.add(new Post(), { x: 2000, y: 2000 }));
      for (const player of [0, 1]) step.add(new Tank(), { player, x: 2000, y: 2000 + 90 * player });
    },
  });
  const network = new Network();
  const screens = [0, 1].map(() => {
    const [viewer, frames] = [new Viewer(), []];
    const machine = network.add({
      ...{ game, steps, delay: trip / 2 },
      beforeStep: (world) => viewer.remember(world),
      input: (world, seat) => input(seat, world.steps),
    });
    network.every(FRAME, () => {
      const { status, match, player } = machine.peer;
      if (status !== "playing") return;
      frames.push(viewer.scene(match.world, { blend: match.blend, player }).marks);
    });
    return { machine, frames };
  });
  network.untilFinished();
  return screens;
}

function byVelocity(tank, run) {
  tank.vx = 240 * run;
}

function byHand(tank, run) {
  tank.x += 4 * run;
}

const marksOf = (marks, radius) => marks.filter(({ shape }) => shape.radius === radius);

/** How far a mark moves from each frame to the next. */
function strides(frames, radius) {
  const xs = frames.map((marks) => marksOf(marks, radius)[0].x);
  return xs.slice(1).map((x, at) => Math.abs(x - xs[at]));
}

/** How many runs of frames show something. */
const showings = (shown) => shown.filter((isShown, at) => isShown && !shown[at - 1]).length;

describe("corrections", () => {
  const weave = (seat, step) => ({ run: seat && [1, -1, 0, 1, 0, -1][Math.floor(step / 37) % 6] });

  test.each([
    [120, byVelocity],
    [120, byHand],
    [240, byHand],
  ])("at %i ms, a rival who turns is drawn at no more than twice their speed", (trip, drive) => {
    const [{ frames }] = duel({ trip, drive, input: weave });
    const longest = Math.max(...strides(frames, TANKS[1]));
    expect(longest).toBeGreaterThan(4.5);
    // A frame may cover a tenth more than a step, while the clock is being adjusted.
    expect(longest).toBeLessThan(2 * 4 * 1.1 + 0.01);
  });

  test.each([
    ["teleport", (_, tank) => tank.teleport({ x: tank.x + 30, y: tank.y })],
    ["assignment", (_, tank) => Object.assign(tank, { x: tank.x + 30 })],
  ])("a jump by %s stays sharp", (_, onFire) => {
    const input = (seat, step) => ({ fire: seat === 1 && step === 100 });
    const [{ frames }] = duel({ trip: 120, input, onFire, steps: 200 });
    expect(strides(frames, TANKS[1]).filter((stride) => stride > 1e-6)).toEqual([
      expect.closeTo(30),
    ]);
  });

  test("a shell that takes another's id in a rollback does not slide over from it", () => {
    const input = (seat, step) => ({ fire: step === 103 - 3 * seat });
    const onFire = (step, { x, y }) => step.add(new Shell(), { x, y, vx: 300 });
    const [{ frames }] = duel({ trip: 120, input, onFire, steps: 200 });
    const lanes = frames.flatMap((marks) => marksOf(marks, SHELL).map(({ y }) => Math.round(y)));
    expect(new Set(lanes).size).toBe(2);
  });
});

describe.each([20, 100, 160])("at %i ms, both players are shown each short effect once", (trip) => {
  const input = (seat, step) => ({ fire: seat === 0 && step % 43 >= 20 && step % 43 < 24 });
  const shots = 8;
  const play = (onFire) => duel({ trip, input, onFire, steps: 43 * shots + 20 });

  test("a burst, a flyer of the game's own and a sound", () => {
    const screens = play((step, tank) => {
      step.add(new Burst(tank), { seconds: 0.1, count: 1, size: SPARK });
      step.add(new Flash());
      step.play(zap);
    });
    for (const { frames, machine } of screens) {
      const count = (radius) => showings(frames.map((marks) => marksOf(marks, radius).length > 0));
      const sounds = machine.events.filter(soundEvent.is).length;
      expect([count(SPARK), count(FLASH), sounds]).toEqual([shots, shots, shots]);
    }
  });

  test("a shake", () => {
    for (const { frames } of play((step) => step.first(Camera).shake(6, 0.1))) {
      const isOff = ({ x, y }) => Math.hypot(x - 1500, y - 1500) > 0.01;
      expect(showings(frames.map((marks) => isOff(marksOf(marks, POST)[0])))).toBe(shots);
    }
  });
});
