import { circle, image, soundFile, sprite } from "@cosmic/core";
import { mount } from "@cosmic/play/browser";
import { canvasRenderer } from "@cosmic/render/canvas";
import { Probe, probe, sounds } from "./probe.ts";
import { twin } from "./twin.ts";

const query = new URLSearchParams(location.search);
const tile = image("tile.svg", { width: 8, height: 8 });

/** Answers when a test calls `answer`, as a bot in a worker would. */
const slowPilot = () => ({
  decide: () => new Promise((answer, refuse) => Object.assign(window, { answer, refuse })),
  draw: () => circle(77),
  close: () => Object.assign(window, { pilotIsClosed: true }),
});

const variants = {
  plain: () => probe,
  twin: () => twin,
  // Without sound files, it needs no server to make them up.
  quietTwin: () => ({ ...twin, assets: [] }),
  newer: () => ({ ...probe, version: 2 }),
  attract: () => ({ ...probe, menu: { ...probe.menu, attract: { mode: "duo" } } }),
  bots: () => ({
    ...probe,
    menu: {
      ...probe.menu,
      log: true,
      speeds: [1, 4, 0.5],
      bots: { Lefty: () => ({ turn: -1 }) },
      pilots: [{ label: "Slow", create: slowPilot }],
    },
  }),
  assets() {
    sounds.shot = soundFile("shot.wav");
    Probe.prototype.draw = () => sprite(tile, { width: 1000, height: 1000 });
    return { ...probe, assets: [tile, sounds.shot] };
  },
};
const game = variants[query.get("game") ?? "plain"]();

function spyingRenderer(parent, images) {
  const renderer = canvasRenderer(parent, images);
  return {
    ...renderer,
    render: (scene) => renderer.render(Object.assign(window, { scene }).scene),
  };
}

function mountAgain() {
  window.cosmic = mount(game, document.querySelector("main")!, {
    seed: 1,
    resume: query.has("resume"),
    renderer: spyingRenderer,
    setup: query.has("mode") ? { mode: query.get("mode") } : {},
  });
  return window.cosmic.ready;
}

Object.assign(window, { mountAgain, probes: () => window.cosmic.world.every(Probe) });
// With `?bare`, a test mounts the game for itself, wherever and however it likes.
if (query.has("bare")) Object.assign(window, { mount, game });
else mountAgain();
