import { sceneOf, World } from "@cosmic/core";
import type { Renderer } from "@cosmic/render";
import { chosenRenderer } from "../renderer.ts";
import { SPECIES, swarm } from "./swarm.ts";

const REPORT_EVERY_MS = 500;

const slider = document.querySelector("input") as HTMLInputElement;
const list = document.querySelector("select") as HTMLSelectElement;

function show(id: string, text: string): void {
  document.getElementById(id)?.replaceChildren(text);
}

/** One step for each frame, with no host between, so that each half can be timed alone. */
function run(renderer: Renderer): void {
  const world = World.start(swarm);
  let spent = { since: 0, frames: 0, step: 0, draw: 0 };

  function report(now: number): void {
    const motes = SPECIES.flatMap((Species) => world.every<InstanceType<typeof Species>>(Species));
    show("bodies", motes.length.toLocaleString("en"));
    show("touching", motes.filter((mote) => mote.hasCompany).length.toLocaleString("en"));
    show("step", (spent.step / spent.frames).toFixed(2));
    show("draw", (spent.draw / spent.frames).toFixed(2));
    spent = { since: now, frames: 0, step: 0, draw: 0 };
  }

  function frame(): void {
    const began = performance.now();
    world.step({ bodies: slider.valueAsNumber, species: list.selectedIndex });
    const stepped = performance.now();
    renderer.render(sceneOf(world));
    const drawn = performance.now();
    spent.frames++;
    spent.step += stepped - began;
    spent.draw += drawn - stepped;
    if (drawn - spent.since > REPORT_EVERY_MS) report(drawn);
    requestAnimationFrame(frame);
  }
  frame();
}

chosenRenderer(document.querySelector("main") as HTMLElement).then(run);
