import type { Point, Random, Space } from "@cosmic/math";
import type { Ending } from "@cosmic/state";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Contact } from "../contacts/contact.ts";
import { Contacts } from "../contacts/contacts.ts";
import type { Sound } from "../effects/sounds.ts";
import type { Body } from "../flyers/body.ts";
import type { FieldValues, Flyer, Kind } from "../flyers/flyer.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import { PHASES } from "../flyers/kinds.ts";
import type { Level } from "../flyers/level.ts";
import type { Controls, Held } from "../input/controls.ts";
import { type PlayerInput, StepInput } from "../input/player-input.ts";
import { Cast } from "./cast.ts";
import { endingEvent, type GameEvent, messageEvent } from "./events.ts";
import { INTERACT, runPhase } from "./phases.ts";
import type { Premise } from "./premise.ts";
import type { Encounter, Step } from "./step.ts";

type Handler<B> = (other: B, contact: Contact) => void;

/** A world from the inside: all that changes, and the `step` that flyers are handed. */
export class Simulation implements Encounter {
  readonly premise: Premise;
  readonly space: Space;
  readonly dt: number;
  readonly random: Random;
  readonly cast: Cast;
  readonly contacts: Contacts;
  steps = 0;
  ending: Ending | undefined;
  #inputs: readonly StepInput[];
  #events: GameEvent[] = [];
  #nextLevel: Level | undefined;

  constructor(premise: Premise, random: Random, held?: readonly Held[]) {
    this.premise = premise;
    this.space = premise.space;
    this.dt = premise.dt;
    this.random = random;
    this.cast = new Cast(premise.rulebook.kinds);
    this.contacts = new Contacts(this.cast, premise.space);
    this.#inputs = Array.from({ length: premise.players }, (_, player) => {
      const values = held?.[player] ?? premise.rulebook.inputs.rest;
      return new StepInput(premise.game.controls, values, values);
    });
  }

  get seed(): number {
    return this.premise.seed;
  }

  get time(): number {
    return this.steps * this.dt;
  }

  get held(): Held[] {
    return this.#inputs.map((input) => input.held);
  }

  /** Checks a step's input. It changes nothing, so bad input leaves the world as it was. */
  readInputs(given: readonly unknown[]): StepInput[] {
    const { rulebook, players } = this.premise;
    if (given.length > players) {
      throw new RangeError(`expected input for at most ${players}, found ${given.length} players`);
    }
    return this.#inputs.map((last, player) =>
      last.followedBy(rulebook.inputs.read(given[player], last.held)),
    );
  }

  advance(inputs: readonly StepInput[]): GameEvent[] {
    const { cast, contacts } = this;
    this.#inputs = inputs;
    this.steps++;
    for (let phase = 0; phase < PHASES.length; phase++) {
      if ((cast.phases & (1 << phase)) === 0) continue;
      if (phase === INTERACT) contacts.open();
      runPhase(phase, cast, this);
      if (phase === INTERACT) contacts.close();
      cast.settle();
    }
    return this.#finish();
  }

  /** Lets code outside the phases change the cast, as a game's `start` does. */
  arrange(change: (step: Step) => void): GameEvent[] {
    change(this);
    this.cast.settle();
    return this.#finish();
  }

  #finish(): GameEvent[] {
    while (this.#nextLevel) this.#changeLevel(this.#nextLevel);
    const events = this.#events;
    this.#events = [];
    return events;
  }

  #changeLevel(level: Level): void {
    const { cast } = this;
    const { name } = cast.known.of(level);
    this.#nextLevel = undefined;
    try {
      const kept = level.keeps?.() ?? [];
      for (const flyer of cast.flyers) {
        if (!kept.some((kind) => flyer instanceof kind)) cast.remove(flyer);
      }
      cast.add(level);
      cast.settle();
      level.start?.(this);
      cast.settle();
    } catch (cause) {
      throw new FlyerError(name, "start", cause);
    }
  }

  every<F extends Flyer>(kind: Kind<F>): readonly F[] {
    return this.cast.every(kind);
  }

  first<F extends Flyer>(kind: Kind<F>): F | undefined {
    return this.cast.every(kind)[0];
  }

  find<F extends Flyer>(kind: Kind<F>, id: number): F | undefined {
    return this.cast.find(kind, id);
  }

  input<C extends Controls>(controls: C, player = 0): PlayerInput<C> {
    const input = this.#inputs[player];
    if (controls !== this.premise.game.controls) {
      throw new TypeError("step.input expects the same `controls` object as defineGame was given");
    }
    if (!input)
      throw new RangeError(`expected a player below ${this.#inputs.length}, found ${player}`);
    return input as PlayerInput as PlayerInput<C>;
  }

  setup<Setup>(validator: StandardSchemaV1<unknown, Setup>): Setup {
    if (validator !== this.premise.game.setup) {
      throw new TypeError("setup expects the same `setup` validator as defineGame was given");
    }
    return this.premise.setup as Setup;
  }

  add<F extends Flyer>(flyer: F, fields?: FieldValues<F>): F {
    if (fields) Object.assign(flyer, fields);
    this.cast.add(flyer);
    return flyer;
  }

  remove(flyer: Flyer): void {
    this.cast.remove(flyer);
  }

  consume(flyer: Flyer): boolean {
    return this.cast.remove(flyer);
  }

  isRemoved(flyer: Flyer): boolean {
    const slot = this.cast.slotOf(flyer);
    return slot < 0 || this.cast.leaving[slot]!;
  }

  enter<L extends Level>(level: L, fields?: FieldValues<L>): void {
    this.#nextLevel = Object.assign(level, fields);
  }

  emit(event: GameEvent): void {
    this.#events.push(event);
  }

  play(sound: Sound, at?: Point): void {
    // Written out, because an engine's sound is played in every step.
    const event = { type: "sound", sound, at: at && { x: at.x, y: at.y } };
    this.emit(event);
  }

  say(text: string): void {
    this.emit(messageEvent({ text }));
  }

  end(outcome: string, details: Omit<Ending, "outcome"> = {}): void {
    if (this.ending) return;
    // One order of fields and no undefined ones, so that the hash is the same after a reload.
    const { message, color, background } = details;
    this.ending = {
      outcome,
      ...(message !== undefined && { message }),
      ...(color !== undefined && { color }),
      ...(background !== undefined && { background }),
    };
    this.emit(endingEvent(this.ending));
  }

  onContact<B extends Body>(body: Body, kind: Kind<B>, handler: Handler<B>): void {
    this.contacts.each(body, kind, handler as Handler<Body>);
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
