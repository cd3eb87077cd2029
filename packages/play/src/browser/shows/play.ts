import type { Drawing, GameEvent, Input, Point, Recorder, World } from "@cosmic/core";
import type { BotSeat } from "../extras/bot-seat.ts";
import type { Desk } from "../extras/desk.ts";
import { pilotsOf } from "../extras/extras.ts";
import type { Host } from "../host.ts";
import { Person } from "../input/person.ts";
import { fill } from "../page/dom.ts";
import { showBar } from "../screens/bar.ts";
import { showEnding } from "../screens/ending.ts";
import type { Show } from "./show.ts";

/** For this long the ending ignores the game's own keys, which may still be being hammered. */
const DEAF_MS = 700;

/** Who has each seat: the label of a pilot, or anything else for a person. */
export type Seats = readonly string[];

/** The people who play a world, given who has each seat. */
export function peopleFor({ game, memory }: Host, world: World, seats: Seats): Person[] {
  const isBot = (seat: string): boolean => pilotsOf(game).some(({ label }) => label === seat);
  const length = world.players - seats.slice(0, world.players).filter(isBot).length;
  return Array.from({ length }, (_, at) => new Person(world, at, length, memory.settings.bindings));
}

/** A game in play, by people and bots, recorded as it goes. */
export class Play implements Show {
  readonly world: World;
  readonly people: Person[];
  readonly #host: Host;
  readonly #bots: BotSeat[];
  #desk: Desk | undefined;

  /** @param isRanked False for a game that was opened or rewound, which earns no high score. */
  constructor(
    host: Host,
    readonly recorder: Recorder,
    readonly seats: Seats,
    readonly isRanked: boolean,
  ) {
    this.#host = host;
    this.world = recorder.world;
    this.people = peopleFor(host, this.world, seats);
    this.#bots = host.extras.bots?.seatBots(host, this.world, seats) ?? [];
  }

  furnish(): void {
    const { page, extras, devices } = this.#host;
    if (this.people[0] && extras.desk)
      this.#desk = new extras.desk.Desk(page, this.world, this.people);
    devices.offerTouch();
  }

  isReady(): boolean {
    // Every bot is asked before any is waited for.
    const botsAreReady = this.#bots.map((bot) => bot.isReady(this.world)).every(Boolean);
    // Only the inspector steps a paused game, and it does not wait for a turn.
    return botsAreReady && (!this.#desk?.isWaiting || this.#host.projector.paused);
  }

  step(): GameEvent[] {
    const { devices, projector } = this.#host;
    const aim = (): Point | null => (devices.pointer ? projector.toWorld(devices.pointer) : null);
    const inputs = this.people.map((person): Input => {
      const input = person.read(aim);
      return { ...input, ...devices.gamepads?.lean(person, input) };
    });
    for (const bot of this.#bots) inputs.splice(bot.player, 0, bot.take());
    const events = this.recorder.step(...inputs);
    this.#desk?.afterStep();
    for (const bot of this.#bots) bot.thinkAhead(this.world);
    return events;
  }

  overlay(): Drawing {
    return this.#bots.map(({ pilot }) => pilot.draw?.());
  }

  press(code: string, isRepeat: boolean): boolean {
    return !!this.#desk?.press(code, isRepeat);
  }

  finish(): void {
    const host = this.#host;
    const { page, devices, scores } = host;
    host.save();
    showBar(host);
    fill(page.desk);
    fill(page.touch);
    devices.deafUntil = performance.now() + DEAF_MS;
    showEnding(host, this, scores?.settle(this.world, this.isRanked && !this.#bots[0]));
  }

  close(): void {
    for (const { pilot } of this.#bots.splice(0)) pilot.close?.();
  }
}
