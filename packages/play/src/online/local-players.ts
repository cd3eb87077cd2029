import { type Drawing, type Input, Modal, type World } from "@cosmic/core";
import type { RoomSeat } from "@cosmic/net";
import type { InputDevices } from "../input/input-devices.ts";
import { HUMAN, pilotsOf } from "../seats/lineup.ts";
import { SeatedBot } from "../seats/seated-bot.ts";

/** Those whose input this machine gives: its person, unless they are watching, and their bots. */
export class LocalPlayers {
  /** For each seat, the label of a bot's pilot, or {@link HUMAN}. */
  readonly labels: readonly string[];
  /** The person's seat, if there is one. */
  readonly people: readonly number[];
  /** The last turn for which the person has given input. */
  turnGiven = -1;
  readonly #controls: InputDevices;
  readonly #bots = new Map<number, SeatedBot>();
  readonly #answered = new Set<SeatedBot>();

  constructor(seats: readonly RoomSeat[], controls: InputDevices) {
    this.labels = seats.map(({ holder, name }) => (holder === "bot" ? name : HUMAN));
    this.people = seats.flatMap(({ holder, isMine }, at) =>
      isMine && holder === "person" ? at : [],
    );
    this.#controls = controls;
  }

  /** A seat's input, or `undefined` if it has not decided. Real time waits for nobody. */
  read(world: World, seat: number): Input | undefined {
    if (!this.people.includes(seat)) return this.#askBot(world, seat);
    const input = this.#askPerson(world, seat);
    if (input) this.turnGiven = world.steps;
    return input;
  }

  /** Lets slow pilots start on the next step, now that the world has taken their last answers. */
  thinkAhead(world: World): void {
    for (const bot of this.#answered) bot.thinkAhead(world);
    this.#answered.clear();
  }

  draw(): Drawing {
    return [...this.#bots.values()].map((bot) => bot.draw());
  }

  close(): void {
    for (const bot of this.#bots.values()) bot.close();
    this.#bots.clear();
    this.#answered.clear();
  }

  #askPerson(world: World, seat: number): Input | undefined {
    if (this.#controls.isReady(world)) return this.#controls.read(seat, world);
    return canOnlyWait(world, seat) ? {} : undefined;
  }

  #askBot(world: World, seat: number): Input | undefined {
    const pilot = pilotsOf(world.game).find(({ label }) => label === this.labels[seat]);
    if (!pilot) return {};
    const bot = this.#bots.get(seat) ?? new SeatedBot(pilot.create(), seat, () => {});
    this.#bots.set(seat, bot);
    if (!bot.isReady(world)) return undefined;
    this.#answered.add(bot);
    return bot.take();
  }
}

/** Whether a turn is another player's to choose. Nobody should have to pass by hand. */
function canOnlyWait(world: World, seat: number): boolean {
  const hasChoices = (player: number): boolean => world.choices(player).length > 0;
  const onlyChooses = Object.values(world.game.controls).every(({ type }) => type === "choice");
  if (hasChoices(seat) || !(onlyChooses || world.first(Modal))) return false;
  return Array.from({ length: world.players }, (_, player) => player).some(hasChoices);
}
