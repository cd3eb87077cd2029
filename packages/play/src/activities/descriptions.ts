import { type MenuOption, type Seat, World } from "@cosmic/core";
import { joined, minutes } from "../phrases.ts";
import { AUTOPILOT, HUMAN } from "../seats/lineup.ts";
import { scoresOf } from "../storage/high-scores.ts";
import type { SessionWords } from "../words.ts";

type Choice = MenuOption["choices"][number];

/** The choice with a label, or else the one that the option begins with. */
export function choiceOf({ choices, initial }: MenuOption, wanted?: string): Choice | undefined {
  const named = (name?: string): Choice | undefined => choices.find(({ label }) => label === name);
  return named(wanted) ?? named(initial) ?? choices[0];
}

/** The most particular of an option's choices that a setup agrees with. */
export function choiceIn({ choices }: MenuOption, setup: object): Choice | undefined {
  const values = new Map(Object.entries(setup));
  const fits = (choice: Choice): boolean =>
    Object.entries(choice.setup).every(
      ([key, value]) => JSON.stringify(values.get(key)) === JSON.stringify(value),
    );
  const detail = (choice: Choice): number => Object.keys(choice.setup).length;
  return choices.filter(fits).sort((one, other) => detail(other) - detail(one))[0];
}

/** A world's setup in the menu's words: the first option, and any other that has been changed. */
export function describeMode({ game, setup }: World): string {
  const phrases = (game.menu?.options ?? []).map((option, at) => {
    const choice = choiceIn(option, setup);
    if (at === 0) return choice?.label;
    return choice && choice !== choiceOf(option) && `${option.label}: ${choice.label}`;
  });
  return joined(...phrases);
}

/** What a game is and how far it has got, to tell it from other saved games. */
export function describeGame(world: World, seats: readonly string[], words: SessionWords): string {
  const who =
    seats.some((seat) => seat !== HUMAN) && seats.map((seat) => seatName(seat, words)).join(", ");
  const own = world.game.menu?.describe?.(world);
  if (own) return joined(String(own), who);
  const scores = scoresOf(world);
  return joined(
    describeMode(world),
    who,
    world.rate === "turns" ? words.turn(world.steps + 1) : minutes(world.time),
    scores.some(Boolean) && words.score(scores),
  );
}

/** What to call whoever has a seat. */
export function seatName(label: string, words: SessionWords): string {
  return label === HUMAN ? words.human : label === AUTOPILOT ? words.autopilot : label;
}

/** What the rules are told of some seats. Bots that share a label are numbered. */
export function seatsOf(labels: readonly string[], words: SessionWords): Seat[] {
  return labels.map((label, player) => {
    if (label === HUMAN) return { type: "person", name: words.seat(player + 1) };
    const isTwin = labels.indexOf(label) !== labels.lastIndexOf(label);
    return { type: "bot", name: seatName(label, words) + (isTwin ? ` ${player + 1}` : "") };
  });
}

/** A new world begun again with its seats, which can be known only once it says how many it has. */
export function withSeats(world: World, labels: readonly string[], words: SessionWords): World {
  const { game, seed, setup } = world;
  const seats = seatsOf(labels, words);
  const isSame = seats.every(
    ({ name, type }, at) => type === "person" && name === world.seats[at]?.name,
  );
  return isSame ? world : World.start(game, { seed, setup, seats });
}

/** How a game ended: a heading, and then who won, if the heading is the game's own. */
export function endingLines({ ending, seats }: World, words: SessionWords): [string, ...string[]] {
  const names = ending?.winners?.map((player) => seats[player]?.name ?? "") ?? [];
  const winners = names.length > 0 && seats.length > 1 ? words.winners(names) : undefined;
  if (ending?.message === undefined) return [winners ?? words.gameOver];
  const namesThem = names.every((name) => ending.message?.includes(name));
  return winners && !namesThem ? [ending.message, winners] : [ending.message];
}
