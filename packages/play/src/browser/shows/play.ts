import type { Drawing, GameEvent, Recorder, World } from "@cosmic/core";
import type { Host } from "../host.ts";
import { Dials } from "../input/dials.ts";
import { Person } from "../input/person.ts";
import { touchControls } from "../input/touch-controls.ts";
import { element, fill, labeled } from "../page/dom.ts";
import { showEnding } from "../screens/ending.ts";
import { BotSeat, pilotsOf } from "./bot-seat.ts";
import type { Show } from "./show.ts";

/** Who has each seat: the label of a pilot, or anything else for a person. */
export type Seats = readonly string[];

/** The people who play a world, given who has each seat. */
export function peopleFor({ game, memory }: Host, world: World, seats: Seats): Person[] {
  const bots = pilotsOf(game).map(({ label }) => label);
  const length =
    world.players - seats.slice(0, world.players).filter((seat) => bots.includes(seat)).length;
  return Array.from({ length }, (_, at) => new Person(world, at, length, memory.settings.bindings));
}

/** A game in play, by people and bots, recorded as it goes. */
export class Play implements Show {
  readonly world: World;
  readonly people: Person[];
  readonly #host: Host;
  readonly #players: (Person | BotSeat | undefined)[];
  readonly #bots: BotSeat[];
  readonly #dials: Dials[];
  readonly #hint = labeled(element("p", "note"), "status");
  #isTurnCalled = false;

  /** @param isRanked False for a game that was opened or rewound, which earns no high score. */
  constructor(
    host: Host,
    readonly recorder: Recorder,
    readonly seats: Seats,
    readonly isRanked: boolean,
  ) {
    const { world } = recorder;
    this.#host = host;
    this.world = world;
    this.people = peopleFor(host, world, seats);
    const waiting = [...this.people];
    const onAnswer = (): void => host.guard(() => host.projector.catchUp());
    this.#players = Array.from({ length: world.players }, (_, player) => {
      const pilot = pilotsOf(host.game).find(({ label }) => label === seats[player]);
      return pilot ? new BotSeat(pilot.create(), player, onAnswer) : waiting.shift();
    });
    this.#bots = this.#players.filter((player) => player instanceof BotSeat);
    this.#dials = this.people.map((person) => new Dials(host.page, world, person));
  }

  /** Lays out the controls that these players need. */
  furnish(): void {
    const { page, game } = this.#host;
    const [person] = this.people;
    if (!person) return;
    const callTurn = (): boolean => this.press("Enter", false);
    const controls = [
      ...this.#dials.flatMap(({ elements }) => elements),
      this.#takesTurns && page.button(game.menu?.turn?.label ?? "Next turn", callTurn, "main"),
      game.menu?.hint && page.button("Hint", () => this.press("KeyH", false)),
    ].filter(Boolean);
    fill(page.touch, touchControls(person));
    fill(
      page.desk,
      controls.length > 0 &&
        element("div", "turn", game.menu?.hint && this.#hint, element("div", "row", controls)),
    );
  }

  isReady(): boolean {
    const botsAreReady = this.#bots.map((bot) => bot.isReady(this.world)).every(Boolean);
    // Without a dial to set first, any action is a move.
    const hasMoved = this.people.some(
      ({ latch, dials }) => latch.hasPress && !Object.keys(dials)[0],
    );
    const isStepping = this.#host.projector.paused;
    return botsAreReady && (!this.#takesTurns || this.#isTurnCalled || hasMoved || isStepping);
  }

  step(): GameEvent[] {
    const { devices, projector } = this.#host;
    const aim = (): ReturnType<typeof projector.toWorld> =>
      devices.pointer ? projector.toWorld(devices.pointer) : null;
    const inputs = this.#players.map((player) =>
      player instanceof BotSeat ? player.take() : player?.read(devices.gamepads.sticks, aim),
    );
    const events = this.recorder.step(...inputs);
    if (this.#takesTurns) {
      this.#isTurnCalled = false;
      fill(this.#hint);
      for (const { latch } of this.people) latch.clear();
    }
    for (const bot of this.#bots) bot.thinkAhead(this.world);
    return events;
  }

  overlay(): Drawing {
    return this.#bots.map(({ pilot }) => pilot.draw?.());
  }

  press(code: string, isRepeat: boolean): boolean {
    if (this.world.ending) return false;
    if (this.#dials[0]?.press(code)) return true;
    if (code === "KeyH" || code === "PadY") {
      this.#host.page.attempt(() => fill(this.#hint, this.#host.game.menu?.hint?.(this.world)));
      return true;
    }
    const isCall = this.#takesTurns && /^(Space|(Numpad)?Enter|PadA)$/.test(code);
    if (isCall && !isRepeat) this.#isTurnCalled = true;
    return isCall;
  }

  finish(): void {
    const { memory, page, devices } = this.#host;
    const isRecord = this.isRanked && this.#bots.length === 0 && memory.scores.enter(this.world);
    memory.saves.keep(this);
    fill(page.desk);
    devices.deafUntil = performance.now() + 700;
    showEnding(this.#host, this, isRecord);
  }

  close(): void {
    for (const { pilot } of this.#bots.splice(0)) pilot.close?.();
  }

  get #takesTurns(): boolean {
    return this.world.rate === "turns" && this.people.length > 0;
  }
}
