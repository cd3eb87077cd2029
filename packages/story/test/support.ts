import { Body, bounded, choice, defineGame, Flyer, loadWorld, World } from "@cosmic/core";
import { Cutscene, Dialogue } from "@cosmic/story";
import { Ink, InkDialogue } from "@cosmic/story/ink";

export class Hero extends Body {}

/** Notes what has happened. */
export class Diary extends Flyer {
  notes: string[] = [];
}

export const note = (words) => (step) => step.first(Diary).notes.push(words);

export const controls = { pick: choice() };

export function gameWith(resources, start, more = {}) {
  return defineGame({
    name: "tale",
    space: bounded(400, 300),
    kinds: { Hero, Diary, Cutscene, Dialogue, Ink, InkDialogue },
    resources,
    controls,
    start(step) {
      step.add(new Diary());
      step.add(new Hero());
      start(step);
    },
    ...more,
  });
}

export function begin(game) {
  const world = World.start(game);
  world.step();
  return world;
}

export const reload = (world, game = world.game) => loadWorld(game, world.save());

/** Takes the choice with some words, once the line has been typed. */
export function answer(world, label) {
  if (!world.choices().some((it) => it.label === label)) world.step({ pick: "next" });
  world.step({ pick: world.choices().find((it) => it.label === label).id });
}

/** Reads on until there is a question or nothing more is said, and gives the lines. */
export function readOn(world) {
  const lines = [];
  for (let steps = 0; steps < 2000; steps++) {
    const box = world.first(Cutscene) ?? world.first(InkDialogue) ?? world.first(Dialogue);
    if (!box) break;
    const line = box.line(world);
    if (line && box.isTyping(world)) world.step({ pick: "next" });
    if (line) lines.push(world.prompt());
    if (line?.entry || line?.answers?.length) break;
    world.step({ pick: line ? "next" : null });
  }
  return lines;
}
