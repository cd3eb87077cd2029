import type { Input, World } from "@cosmic/core";
import type { InputDevices } from "../input/input-devices.ts";
import { HUMAN, pilotsOf } from "../seats/lineup.ts";
import { SeatedBot } from "../seats/seated-bot.ts";

/** Those whose input this machine gives: its person, unless they are watching, and any bots. */
export class LocalPlayers {
  /** For each seat, the label of a bot's pilot, or {@link HUMAN}. */
  labels: readonly string[] = [];
  /** The person's seat, if there is one. */
  people: readonly number[] = [];
  readonly #devices: InputDevices;
  readonly #bots = new Map<number, SeatedBot>();
  readonly #answered = new Set<SeatedBot>();
  #seats: World["seats"] | undefined;

  constructor(devices: InputDevices) {
    this.#devices = devices;
  }

  /** Follows who sits where, which can change in mid-match. Says whether the person has moved. */
  follow({ seats }: World, player: number | undefined): boolean {
    if (seats !== this.#seats) {
      this.#seats = seats;
      this.labels = seats.map(({ type, name }) => (type === "bot" ? name : HUMAN));
      for (const seat of this.#bots.keys()) if (this.labels[seat] === HUMAN) this.#dismiss(seat);
    }
    if (player === this.people[0]) return false;
    this.people = player === undefined ? [] : [player];
    return true;
  }

  /** A seat's input, or `undefined` if it has not decided. Real time waits for nobody. */
  read(world: World, seat: number): Input | undefined {
    if (!this.people.includes(seat)) return this.#askBot(world, seat);
    return this.#devices.isReady(world) ? this.#devices.read(seat, world) : undefined;
  }

  /** Lets slow pilots start on the next step, now that the world has taken their last answers. */
  thinkAhead(world: World): void {
    for (const bot of this.#answered) bot.thinkAhead(world);
    this.#answered.clear();
  }

  close(): void {
    for (const seat of this.#bots.keys()) this.#dismiss(seat);
  }

  #dismiss(seat: number): void {
    const bot = this.#bots.get(seat) as SeatedBot;
    bot.close();
    this.#bots.delete(seat);
    this.#answered.delete(bot);
  }

  #askBot(world: World, seat: number): Input | undefined {
    const name = this.labels[seat] ?? HUMAN;
    const pilots = pilotsOf(world.game);
    // The relay cuts a long name short.
    const pilot =
      pilots.find(({ label }) => label === name) ??
      pilots.find(({ label }) => label.startsWith(name));
    if (!pilot) return {};
    const bot = this.#bots.get(seat) ?? new SeatedBot(pilot.create(), seat, () => {});
    this.#bots.set(seat, bot);
    if (!bot.isReady(world)) return undefined;
    this.#answered.add(bot);
    return bot.take();
  }
}
