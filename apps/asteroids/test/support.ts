import asteroids, { sounds } from "@cosmic/asteroids";
import { type Step, sceneOf, soundEvent } from "@cosmic/core";
import { setScene } from "@cosmic/core/testing";

export const CENTER = { x: 512, y: 512 };

/** An arcade field with only what a test puts in it. */
export function field(cast: (step: Step) => void, options = {}) {
  return setScene(asteroids, cast, options);
}

/** The names of the sounds among some events. */
export function heard(events) {
  const names = new Map(Object.entries(sounds).map(([name, sound]) => [sound, name]));
  return events.filter(soundEvent.is).map(({ sound }) => names.get(sound));
}

/** All the text on the screen. */
export function words(world) {
  const { marks, hud } = sceneOf(world);
  return [...marks, ...hud].flatMap(({ shape }) => (shape.type === "text" ? shape.text : []));
}

/** Presses a button and lets it go, which takes two steps. */
export function tap(world, button: string) {
  return [...world.step({ [button]: true }), ...world.step()];
}

export function seeds(count: number) {
  return Array.from({ length: count }, (_, seed) => seed);
}
