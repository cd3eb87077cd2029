import {
  askBot,
  type Bot,
  type Held,
  type Input,
  steadyInput,
  type World,
  withSeat,
} from "@cosmic/core";
import { readInput } from "@cosmic/core/internal";
import {
  onlyPicksCount,
  seatOf,
  VACANT,
  type WireSeat,
  withVacantPicks,
} from "@cosmic/net/internal";

/**
 * What a seat does in a step: its player's input as JSON, what it held before, nothing, what its bot
 * decides, or, for one that is empty or out of time, a pick that lets the game go on.
 */
export type SeatMove = { readonly input: string } | "held" | "rest" | "bot" | "vacant";

/** Each seat's input, as plain data that fits the controls. */
export function inputsOf(
  world: World,
  moves: readonly SeatMove[],
  changes: readonly (WireSeat | undefined)[],
): Input[] {
  const given = moves.map((move, seat) => inputOf(world, move, seat));
  const row = given.map((input) => (input ? "" : VACANT));
  const rest = readInput(world.game.controls, undefined);
  const inputs = withVacantPicks(
    world,
    row,
    given.map((input) => input ?? rest),
  );
  const seated = inputs.map((input, seat) =>
    changes[seat] ? withSeat(input, seatOf(changes[seat])) : input,
  );
  return JSON.parse(JSON.stringify(seated));
}

/** Whether, when only picks count, there were choices and nobody picked one. */
export function isIdle(world: World, inputs: readonly Input[]): boolean {
  if (!onlyPicksCount(world)) return false;
  const offers = inputs.map((_, seat) => world.choices(seat));
  const picks = inputs.map((input) =>
    Object.values(input).map((pick) => String(pick).split("\n")[0]),
  );
  const hasPicked = offers.some((offer, seat) => offer.some(({ id }) => picks[seat]?.includes(id)));
  return !hasPicked && offers.some((offer) => offer.length > 0);
}

/** Gives `undefined` where a pick should be made for the seat. */
function inputOf(world: World, move: SeatMove, seat: number): Held | undefined {
  const { controls } = world.game;
  if (move === "vacant") return undefined;
  if (move === "bot") return botInput(world, seat);
  if (move === "held")
    return readInput(controls, steadyInput(controls, world.simulation.held[seat] as Held));
  try {
    // This also drops any claim about who has the seat.
    return readInput(controls, move === "rest" ? undefined : JSON.parse(move.input));
  } catch {
    return readInput(controls, undefined);
  }
}

/** A step cannot wait for a bot that answers with a promise, so the autopilot stands in for it. */
function botInput(world: World, seat: number): Held | undefined {
  const { menu, autopilot, controls } = world.game;
  const label = world.seats[seat]?.name;
  const listed = Object.entries<Bot>(menu?.bots ?? {}).find(([name]) => name === label)?.[1];
  const bot =
    listed ?? menu?.pilots?.find((pilot) => pilot.label === label && !pilot.isSlow)?.create();
  const answer = bot && askBot(bot, world, seat);
  if (answer instanceof Promise) answer.catch(() => {});
  else if (answer) return readInput(controls, answer);
  return autopilot && readInput(controls, autopilot(world, seat));
}
