import type { Point, Random, Space } from "@cosmic/math";
import type { Data, Ending, Seat } from "@cosmic/state";
import type { Veil } from "@cosmic/state/internal";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Contact } from "../contacts/contact.ts";
import { Contacts } from "../contacts/contacts.ts";
import { eachSolved } from "../contacts/solved.ts";
import type { Retouch } from "../drawing/retouch.ts";
import type { PlayOptions, Sound } from "../effects/sounds.ts";
import type { Body } from "../flyers/body.ts";
import type { FieldValues, Flyer, Kind } from "../flyers/flyer.ts";
import { HAS_SECRETS, IS_SOLVED, PHASES } from "../flyers/kinds.ts";
import type { Level } from "../flyers/level.ts";
import type { Controls, Held } from "../input/controls.ts";
import { type PlayerInput, StepInput } from "../input/player-input.ts";
import { deliverPick } from "./choices.ts";
import {
  type Audience,
  checkpointEvent,
  endingEvent,
  type GameEvent,
  messageEvent,
  profileEvent,
} from "./events.ts";
import { FlyerTable } from "./flyer-table.ts";
import { Handouts } from "./handouts.ts";
import { changeLevel, forgetRooms, NO_ROOMS, type Rooms, spaceOf } from "./levels.ts";
import { Pause } from "./pause.ts";
import { INTERACT, runPhase } from "./phases.ts";
import type { Census, Encounter, Step } from "./step.ts";
import type { WorldConfig } from "./world-config.ts";

type Handler<B> = (other: B, contact: Contact) => void;

/** A world from the inside: all that changes, and the `step` that flyers are handed. */
export class Simulation implements Encounter {
  readonly config: WorldConfig;
  space: Space;
  readonly dt: number;
  readonly random: Random;
  readonly table: FlyerTable;
  readonly handouts: Handouts;
  contacts: Contacts;
  steps = 0;
  seats: readonly Seat[];
  ending: Ending | undefined;
  rooms: Rooms = NO_ROOMS;
  /** Present if this holds only what one player may know, and so cannot be stepped. */
  veil: Veil | undefined;
  /** How to soften what a rollback changed. It affects pictures alone, and is not cloned. */
  retouch: Retouch | undefined;
  /** The slot of the flyer whose `choose` is running, or -1. */
  chooser = -1;
  #isInPhase = false;
  readonly #forgotten: string[] = [];
  #inputs: readonly StepInput[];
  #events: GameEvent[] = [];
  #nextLevel: Level | undefined;
  /** Who could act in the latest step, if a modal was present. */
  #pause: Pause | undefined;

  constructor(config: WorldConfig, random: Random, held?: readonly Held[]) {
    this.config = config;
    this.space = config.space;
    this.dt = config.dt;
    this.seats = config.seats;
    this.random = random;
    this.table = new FlyerTable(config.compiled.kinds);
    this.handouts = new Handouts(this.table);
    this.contacts = new Contacts(this.table, this.handouts, config.space);
    this.#inputs = config.seats.map((_, player) => {
      const values = held?.[player] ?? config.compiled.inputs.rest;
      return new StepInput(config.game.controls, values, values);
    });
  }

  get seed(): number {
    return this.config.seed;
  }

  get rulesVersion(): number {
    return this.config.rulesVersion;
  }

  get engine(): number {
    return this.config.engine;
  }

  get time(): number {
    return this.steps * this.dt;
  }

  get held(): Held[] {
    return this.#inputs.map((input) => input.held);
  }

  /** Checks a step's input. It changes nothing, so bad input leaves the world as it was. */
  readInputs(given: readonly unknown[]): StepInput[] {
    const { compiled, players } = this.config;
    if (given.length > players) {
      throw new RangeError(`expected input for at most ${players}, found ${given.length} players`);
    }
    return this.#inputs.map((last, player) =>
      last.followedBy(compiled.inputs.read(given[player], last.held)),
    );
  }

  /** Carries on from another simulation's progress, once its flyers have been appended. */
  resume(steps: number, nextId: number, ending: Ending | undefined): void {
    this.steps = steps;
    this.ending = ending;
    this.table.nextId = nextId;
    this.table.commit();
    this.followSpace();
  }

  advance(inputs: readonly StepInput[]): GameEvent[] {
    const { table } = this;
    this.#inputs = inputs;
    this.steps++;
    table.epoch++;
    this.followSpace();
    this.contacts.poses.travels.clear();
    this.#deliverPicks();
    const { contacts } = this;
    const pause = Pause.of(table);
    this.#pause = pause;
    for (let phase = 0; phase < PHASES.length; phase++) {
      if ((table.traits & (1 << phase)) === 0) continue;
      this.handouts.begin("phase", phase);
      if (phase === INTERACT) contacts.open();
      this.#isInPhase = true;
      runPhase(phase, table, this, pause);
      this.#isInPhase = false;
      if (phase === INTERACT) contacts.close();
      table.commit();
    }
    this.handouts.begin("outside");
    return this.#finish();
  }

  #deliverPicks(): void {
    const name = this.config.compiled.choiceControl;
    if (name === undefined) return;
    for (const [player, { held }] of this.#inputs.entries()) {
      const id = held[name];
      if (typeof id === "string") deliverPick(id, player, this);
    }
  }

  isPaused(flyer: Flyer): boolean {
    return this.#pause?.holds(flyer) ?? false;
  }

  /** The map is not saved: it follows from the flyers, so it is the same after a reload. */
  followSpace(): void {
    const space = spaceOf(this.table) ?? this.config.space;
    if (space === this.space) return;
    const { width, height, wraps } = this.space;
    if (space.width === width && space.height === height && space.wraps === wraps) return;
    this.space = space;
    this.contacts = new Contacts(this.table, this.handouts, space);
  }

  /** Lets code outside the phases add and remove flyers, as a game's `start` does. */
  arrange(change: (step: Step) => void): GameEvent[] {
    change(this);
    this.table.commit();
    return this.#finish();
  }

  #finish(): GameEvent[] {
    while (this.#nextLevel) {
      const level = this.#nextLevel;
      this.#nextLevel = undefined;
      changeLevel(this, level, this.#forgotten);
    }
    forgetRooms(this, this.#forgotten);
    this.followSpace();
    this.table.epoch++;
    const events = this.#events;
    this.#events = [];
    return events;
  }

  every<F extends Flyer>(kind: Kind<F>): readonly F[] {
    const index = this.table.indexOf(kind);
    this.handouts.addAll(index);
    return index.flyers as readonly F[];
  }

  first<F extends Flyer>(kind: Kind<F>): F | undefined {
    return this.#handOut(this.table.indexOf(kind).slots[0] ?? -1);
  }

  find<F extends Flyer>(kind: Kind<F>, id: number): F | undefined {
    return this.#handOut(this.table.findSlot(kind, id));
  }

  #handOut<F extends Flyer>(slot: number): F | undefined {
    if (slot < 0) return undefined;
    this.handouts.add(slot);
    return this.table.flyers[slot] as F;
  }

  input<C extends Controls>(controls: C, player = 0): PlayerInput<C> {
    const input = this.#inputs[player];
    if (controls !== this.config.game.controls) {
      throw new TypeError("step.input expects the same `controls` object as defineGame was given");
    }
    if (!input)
      throw new RangeError(`expected a player below ${this.#inputs.length}, found ${player}`);
    return input as PlayerInput as PlayerInput<C>;
  }

  setup<Setup>(validator: StandardSchemaV1<unknown, Setup>): Setup {
    if (validator !== this.config.game.setup) {
      throw new TypeError("setup expects the same `setup` validator as defineGame was given");
    }
    return this.config.setup as Setup;
  }

  add<F extends Flyer>(flyer: F, fields?: FieldValues<F>): F {
    if (fields) Object.assign(flyer, fields);
    this.table.add(flyer);
    return flyer;
  }

  remove(flyer: Flyer): void {
    this.table.remove(flyer);
  }

  consume(flyer: Flyer): boolean {
    return this.table.remove(flyer);
  }

  isRemoved(flyer: Flyer): boolean {
    const slot = this.table.slotOf(flyer);
    return slot < 0 || this.table.isLeaving(slot);
  }

  enter<L extends Level>(level: L, fields?: FieldValues<L>): void {
    this.#nextLevel = Object.assign(level, fields);
  }

  forget(room: string): void {
    this.#forgotten.push(room);
  }

  noteTravel(body: Body, x: number, y: number): void {
    this.contacts.poses.travels.note(body, x, y);
  }

  emit(event: GameEvent, audience?: Audience): void {
    const to = audience?.player;
    const witnesses = to !== undefined ? [to] : audience?.isPublic ? undefined : this.#witnesses();
    if (witnesses) for (const to of witnesses) this.#events.push({ ...event, to });
    else this.#events.push(event);
  }

  /** Those who can see the acting flyer, unless all can. What it says could give it away. */
  #witnesses(): number[] | undefined {
    const { table, seats } = this;
    const slot = this.#isInPhase ? table.current : this.chooser;
    if (slot < 0 || (table.flags[slot]! & HAS_SECRETS) === 0) return undefined;
    const sees = (player: number): boolean => table.flyers[slot]!.seenBy!(player, this) !== null;
    const witnesses = [-1, ...seats.keys()].filter(sees);
    return witnesses.length > seats.length ? undefined : witnesses;
  }

  play(sound: Sound, at?: Point, options?: PlayOptions): void {
    // The event is built field by field, for speed: a looping sound is played in every step.
    const event = { type: "sound", sound, at: at && { x: at.x, y: at.y } };
    this.emit(
      options ? Object.assign(event, { pitch: options.pitch, volume: options.volume }) : event,
      options,
    );
  }

  say(text: string, audience?: Audience): void {
    this.emit(messageEvent({ text }), audience);
  }

  checkpoint(): void {
    this.#events.push(checkpointEvent({}));
  }

  changeProfile(change: Data, player = 0): void {
    this.emit(profileEvent({ change, player }), { player });
  }

  end(outcome: string, details: Omit<Ending, "outcome"> = {}): void {
    if (this.ending) return;
    // One order of fields and no undefined ones, so that the hash is the same after a reload.
    const { message, color, background, winners } = details;
    for (const words of [outcome, message ?? "", color ?? "", background ?? ""]) {
      if (typeof words !== "string") throw new TypeError(`step.end: expected text, found ${words}`);
    }
    if (winners?.some((player) => !this.seats[player])) {
      throw new RangeError(
        `winners: expected players below ${this.seats.length}, found ${winners}`,
      );
    }
    this.ending = {
      outcome,
      ...(message !== undefined && { message }),
      ...(color !== undefined && { color }),
      ...(background !== undefined && { background }),
      ...(winners && { winners: Object.freeze([...winners]) }),
    };
    this.#events.push(endingEvent(this.ending));
  }

  onContact<B extends Body>(body: Body, kind: Kind<B>, handler: Handler<B>): void {
    if (this.table.traits & IS_SOLVED) eachSolved(this, body, kind, handler as Handler<Body>);
    else this.contacts.each(body, kind, handler as Handler<Body>);
  }

  onFirstContact<B extends Body>(body: Body, kind: Kind<B>, handler: Handler<B>): void {
    let first: [B, Contact] | undefined;
    this.onContact(body, kind, (other, contact) => {
      const lead = first ? first[1].time - contact.time || contact.depth - first[1].depth : 1;
      if (lead > 0) first = [other, contact];
    });
    if (first) handler(...first);
  }
}

/** The simulation that a step, a world or a view speaks for. */
export function simulationBehind(census: Census): Simulation {
  const behind = census instanceof Simulation ? census : Reflect.get(census, "simulation");
  if (behind instanceof Simulation) return behind;
  throw new TypeError("expected a step, a view or a world");
}
