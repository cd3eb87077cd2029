import type { Point, Random, Space } from "@cosmic/math";
import type { Data, Ending, Seat } from "@cosmic/state";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Contact } from "../contacts/contact.ts";
import type { PlayOptions, Sound } from "../effects/sounds.ts";
import type { Body } from "../flyers/body.ts";
import type { FieldValues, Flyer, Kind } from "../flyers/flyer.ts";
import type { Level } from "../flyers/level.ts";
import type { Controls } from "../input/controls.ts";
import type { PlayerInput } from "../input/player-input.ts";
import type { Audience, GameEvent } from "./events.ts";

/** Who is in a world. A world, a step and a view can all say. */
export interface Census {
  /** The map. */
  readonly space: Space;
  /** Seconds in a step, or 1 in a game of turns. */
  readonly dt: number;
  /** Seconds of play, counting the step under way. */
  readonly time: number;
  /** Who has each player's seat: a name, and whether it is a person, a bot or empty. */
  readonly seats: readonly Seat[];

  /** All flyers of a kind, oldest first. The list is shared: copy it before sorting. */
  every<F extends Flyer>(kind: Kind<F>): readonly F[];

  /** The oldest flyer of a kind. */
  first<F extends Flyer>(kind: Kind<F>): F | undefined;

  /** The flyer with an id, if it is still here and of that kind. */
  find<F extends Flyer>(kind: Kind<F>, id: number): F | undefined;
}

/** What a flyer can see when it is asked for its choices. */
export interface Survey extends Census, Pick<Step, "setup"> {}

/** What a flyer can see and do during a phase. */
export interface Step extends Census {
  /** The world's own stream: saved with it, and the only safe source of chance. */
  readonly random: Random;
  /** The seed that the game began from, for making the same map again. */
  readonly seed: number;
  /**
   * The version of the rules that this game began under. See {@link keepOldRules}.
   * @example const reward = step.rulesVersion >= 2 ? 50 : 20;
   */
  readonly rulesVersion: number;
  /**
   * The engine version whose results to give: an older one only while its replay plays.
   * @internal
   */
  readonly engine: number;

  /**
   * A player's controls. Passing the game's `controls` gives the result its type.
   * @example const { held, pressed } = step.input(controls);
   */
  input<C extends Controls>(controls: C, player?: number): PlayerInput<C>;

  /** This game's setup, frozen. Passing the game's `setup` validator gives the result its type. */
  setup<Setup>(validator: StandardSchemaV1<unknown, Setup>): Setup;

  /**
   * Brings in a flyer when this phase ends. It has its id at once.
   * @example step.add(new Rock(), { position: this.position, radius: 20 })
   */
  add<F extends Flyer>(flyer: F, fields?: NoInfer<FieldValues<F>>): F;

  /** Takes a flyer out when this phase ends. It gets no more contacts, but others still see it. */
  remove(flyer: Flyer): void;

  /** Removes a flyer, and is true only for the first caller: one bullet, one rock. */
  consume(flyer: Flyer): boolean;

  /** Whether a flyer has left, or will when this phase ends. */
  isRemoved(flyer: Flyer): boolean;

  /** Whether a flyer is sitting out this step, because another has paused it. */
  isPaused(flyer: Flyer): boolean;

  /**
   * Says how far a swept body has just moved.
   * @internal
   */
  noteTravel(body: Body, x: number, y: number): void;

  /** Drops a remembered room when this step ends, so that it starts afresh when next entered. */
  forget(room: string): void;

  /** Removes the other flyers when this step ends, and starts a level or returns to a room. */
  enter<L extends Level>(level: L, fields?: NoInfer<FieldValues<L>>): void;

  /** Reports something to whoever is running the game. See {@link defineEvent}. */
  emit(event: GameEvent, audience?: Audience): void;

  /** Plays a sound, panned to where it came from. */
  play(sound: Sound, at?: Point, options?: PlayOptions): void;

  /**
   * Gives the players, or one of them, a line of text.
   * @example step.say("Low on fuel", { player: this.player })
   */
  say(text: string, audience?: Audience): void;

  /** Asks the host to keep the world as it is when this step ends, for a loss to return to. */
  checkpoint(): void;

  /**
   * Asks the host to store a change to a player's profile now, through the profile's `apply`.
   * @example step.changeProfile({ bought: "lamp", price: 25 })
   */
  changeProfile(change: Data, player?: number): void;

  /**
   * Ends the game once this step is complete. The first call wins.
   * @example step.end("won", { message: "The field is clear" })
   */
  end(outcome: string, details?: Omit<Ending, "outcome">): void;
}

/** The step during `interact`. Contacts use positions as they stood when the phase began. */
export interface Encounter extends Step {
  /**
   * Calls the handler for each body of a kind that touches this one, oldest first, across edges
   * and corners too. It stops once `body` is removed.
   * @example step.onContact(this, Shot, (shot) => step.consume(shot) && this.split(step))
   */
  onContact<B extends Body>(
    body: Body,
    kind: Kind<B>,
    handler: (other: B, contact: Contact) => void,
  ): void;

  /** Like `onContact`, for one body only: the earliest along its path, or else the deepest. */
  onFirstContact<B extends Body>(
    body: Body,
    kind: Kind<B>,
    handler: (other: B, contact: Contact) => void,
  ): void;
}
