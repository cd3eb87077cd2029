import * as core from "@cosmic/core";
import { Retouch } from "@cosmic/core/internal";
import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const { Body, Burst, Camera, Flyer, Viewer, axis, button, circle, hud, sceneOf, text } = core;
const controls = { run: axis({ negative: {}, positive: {} }), fire: button(), warp: button() };

class Tank extends Body {
  player = 0;
  move(step) {
    const { held, pressed } = step.input(controls, this.player);
    this.x = core.wrap(this.x + 4 * held.run, step.space.width);
    if (pressed.fire) step.add(new Burst(this), { seconds: 0.1, count: 1, size: 1 });
    if (pressed.warp) this.teleport({ x: this.x + 30, y: this.y });
  }
  draw({ isInset }) {
    return circle(isInset ? 50 : 10 + this.player);
  }
}

class Panel extends Flyer {
  draw({ players, seats, screen }) {
    return hud(text(players.map((player) => seats[player].name).join()), { x: screen.width });
  }
}

function battle(cameras = () => {}, split = undefined) {
  function start(step) {
    step.add(new Panel());
    const tanks = [0, 1].map((player) =>
      step.add(new Tank(), { player, x: 780 - 500 * player, y: 50 }),
    );
    cameras(step, tanks);
  }
  const options = { controls, players: 2, screen: { width: 400, height: 300, split } };
  return sandbox({ Tank, Panel, Camera, Burst }, start, options);
}

const ownCameras = (step, tanks) =>
  tanks.map((tank) => step.add(new Camera(), { forPlayer: tank.player }).follow(tank));
const circles = ({ marks }) => marks.map(({ shape, x }) => [shape.radius, x]);
const words = ({ hud }) => hud.map(({ shape, x }) => [shape.text, x]);

test("each player has a camera and a HUD of their own", () => {
  const scene = sceneOf(battle(ownCameras), { player: 1 });
  expect([circles(scene), words(scene)]).toEqual([[[11, 200]], [["Player 2", 400]]]);
});

test("players at one screen share it, unless they have cameras of their own", () => {
  const shared = sceneOf(battle(), { player: [0, 1] });
  expect([shared.panes, words(shared)]).toEqual([undefined, [["Player 1,Player 2", 400]]]);
  const viewer = new Viewer();
  const { panes } = viewer.scene(battle(ownCameras), { player: [0, 1] });
  expect(panes.map(({ area, scene }) => [area.x, circles(scene), words(scene)])).toEqual([
    [0, [[10, 99.5]], [["Player 1", 199]]],
    [201, [[11, 99.5]], [["Player 2", 199]]],
  ]);
  expect(viewer.toWorld({ x: 300.5, y: 150 })).toEqual(core.vector(280, 50));
  expect(viewer.toScreen({ x: 280, y: 50 }, 1)).toEqual(core.vector(300.5, 150));
});

test("a game can ask for one pane above the other", () => {
  const { panes } = sceneOf(battle(ownCameras, "rows"), { player: [0, 1] });
  expect(panes.map(({ area }) => area)).toEqual([
    { x: 0, y: 0, width: 400, height: 149 },
    { x: 0, y: 151, width: 400, height: 149 },
  ]);
});

test("a minimap is one more view, of the whole map and with no HUD", () => {
  const inset = { x: -10, y: 10, width: 80, height: 60 };
  const world = battle((step, tanks) => [
    step.add(new Camera(), { inset }),
    ownCameras(step, tanks),
  ]);
  const scene = sceneOf(world);
  const [{ area, scene: small }] = scene.panes;
  expect([circles(scene), area.x, small.hud]).toEqual([[[10, 200]], 310, []]);
  expect(circles(small)).toContainEqual([50, 28]);
});

describe("under rollback", () => {
  /** Player 1's input arrives some steps late, and is guessed meanwhile to stay as it was. */
  function watch(inputAt, late, frames = 90) {
    const retouch = new Retouch();
    const confirmed = battle();
    let predicted = confirmed.clone();
    const step = (world, input) => [world.step({}, input), retouch.witness(world)];
    return Array.from({ length: frames }, (_, frame) => {
      if (frame >= late) step(confirmed, inputAt(confirmed.steps));
      const guess = inputAt(confirmed.steps - 1);
      const again = confirmed.clone();
      while (again.steps < predicted.steps) step(again, guess);
      retouch.correct(predicted, again);
      predicted = again;
      if (predicted.steps <= frame) step(predicted, guess);
      retouch.show(predicted);
      const { marks } = sceneOf(predicted);
      const x = marks.find(({ shape }) => shape.radius === 11).x * 2;
      const sparks = marks.filter(({ shape }) => shape.radius === 1).length;
      return { x, truth: predicted.every(Tank)[1].x, sparks };
    });
  }
  const strides = (frames, key) =>
    frames.slice(1).map((frame, at) => Math.abs(frame[key] - frames[at][key]));

  test("a tank that turns is drawn at no more than twice its speed, and ends where it is", () => {
    const frames = watch((step) => ({ run: step < 0 ? 0 : step < 20 ? 1 : step < 45 ? -1 : 0 }), 8);
    expect(Math.max(...strides(frames, "truth"))).toBeGreaterThan(50);
    expect(Math.max(...strides(frames, "x"))).toBeLessThanOrEqual(8.01);
    expect(frames.at(-1).x).toBe(frames.at(-1).truth);
  });

  test("a teleport stays sharp", () => {
    const frames = watch((step) => ({ warp: step >= 20 }), 8);
    expect(strides(frames, "x").filter(Boolean)).toEqual([30]);
  });

  test.each([0, 3, 10])("each short burst is shown once and whole, %i steps late", (late) => {
    const frames = watch((step) => ({ fire: step >= 0 && step % 20 === 5 }), late, 85);
    const showings = frames
      .map(({ sparks }) => sparks)
      .join("")
      .match(/[^0]+/g);
    expect(showings).toEqual(Array(4).fill(expect.stringMatching(/^1{5,6}$/)));
  });
});
