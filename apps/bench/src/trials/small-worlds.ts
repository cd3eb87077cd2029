import asteroids from "@cosmic/asteroids";
import { type Game, type Input, type StartOptions, World } from "@cosmic/core";
import warrior, { generateMap } from "@cosmic/warrior";
import { msEach } from "../timing.ts";

/** Whole games, each from a clone of the opening world, on input that the autopilot has given once before. */
function stepsPerSecond(game: Game, options: StartOptions): number {
  const inputs: Input[] = [];
  const opening = World.start(game, options);
  const played = opening.clone();
  while (!played.ending && played.steps < 20_000) {
    inputs.push(game.autopilot?.(played, 0) ?? {});
    played.step(inputs.at(-1));
  }
  let world = played;
  const ms = msEach(() => {
    world = opening.clone();
    for (const input of inputs) world.step(input);
  });
  if (world.hash() !== played.hash()) throw new Error(`${game.name} did not play the same again`);
  return (1000 * inputs.length) / ms;
}

export function asteroidsSpeed(): number {
  return stepsPerSecond(asteroids, { seed: 1 });
}

export function warriorSpeed(): number {
  return stepsPerSecond(warrior, { setup: { map: generateMap(1, "complex") } });
}
