import type { Input, Point, Scene, Viewer, World } from "@cosmic/core";
import type { People } from "../session/people.ts";
import type { ChoicePicker } from "./choice-picker.ts";
import type { KeyBindings } from "./key-bindings.ts";
import { LocalSeats, type Sight } from "./local-seats.ts";
import type { Press } from "./press.ts";

/** Everyone at this machine's controls. Devices report to it, and the session reads it. */
export class LocalPeople implements People, Sight {
  /** Replaced for each game, and absent while nobody is playing. */
  seats: LocalSeats | undefined;
  /** A host supplies this class before seating anyone at a game that has choices. */
  Picker: typeof ChoicePicker | undefined;
  scene: Scene | undefined;
  pointer: Point | undefined;
  #viewer: Pick<Viewer, "toWorld"> | undefined;
  readonly #down = new Set<string>();
  readonly #now: () => number;

  /** @param now The time in milliseconds, to tell a number's digits from two numbers. */
  constructor(
    readonly bindings: KeyBindings,
    now: () => number = () => performance.now(),
  ) {
    this.#now = now;
  }

  get isAnyHeld(): boolean {
    return this.#down.size > 0;
  }

  /** The choice to draw as focused. */
  get focus(): string | undefined {
    return this.seats?.picker?.focus;
  }

  /** The game's advice, or nothing until it is asked for. */
  get hint(): string {
    return this.seats?.hint.textFor(this.seats.world) ?? "";
  }

  seat(world: World, players: readonly number[]): void {
    const seats = new LocalSeats(world, players, this.bindings, this);
    if (seats.hasChoices && this.Picker) seats.picker = new this.Picker(seats);
    this.seats = players.length > 0 ? seats : undefined;
  }

  isReady(world: World): boolean {
    return this.#seatsIn(world)?.isReady() ?? true;
  }

  read(player: number, world: World): Input {
    return this.#seatsIn(world)?.read(player) ?? {};
  }

  forgetTaps(): void {
    this.seats?.forgetTaps();
  }

  releaseAll(): void {
    this.seats?.releaseAll();
  }

  /** Takes note of the picture that is being shown, for aiming and for choices. */
  see(scene: Scene, viewer: Pick<Viewer, "toWorld">): void {
    this.scene = scene;
    this.#viewer = viewer;
  }

  toWorld(point: Point): Point {
    const { x, y } = this.#viewer?.toWorld(point) ?? point;
    return { x, y };
  }

  /** Whether a key is one of the game's own, which a host must then leave alone. */
  uses(code: string): boolean {
    return !!this.seats?.persons.some((person) => person.actionsFor("keys", code).length > 0);
  }

  /** Notes that something is down, whether or not it is meant for the game. */
  hold(source: string): void {
    this.#down.add(source);
  }

  /** Gives a press to the game, and says whether it was used. */
  press(press: Press): boolean {
    return this.seats?.press(press, this.#now()) ?? false;
  }

  /** Gives a game in real time the keys that are still down, but not the one that worked its menu. */
  pressHeldKeys(): void {
    const codes = [...this.#down];
    if (/^(Space|(Numpad)?Enter)$/.test(codes.at(-1) ?? "")) codes.pop();
    const { seats } = this;
    if (!seats || seats.takesTurns) return;
    for (const person of seats.persons) {
      for (const code of codes) seats.act(person, person.actionsFor("keys", code), code);
    }
  }

  /** The pointer has moved to a place in the scene. */
  point(at: Point): void {
    const { seats, pointer } = this;
    this.pointer = at;
    // A mouse that lies still on one choice must not take the focus back from the keys.
    if (at.x !== pointer?.x || at.y !== pointer.y) seats?.picker?.hover();
  }

  release(source: string): void {
    this.#down.delete(source);
    this.seats?.release(source);
  }

  /** For when releases will go unreported, as after the focus is lost. Unread taps still count. */
  letGo(): void {
    for (const source of this.#down) this.release(source);
  }

  /** Online, the world that is played is replaced whenever a prediction is corrected. */
  #seatsIn(world: World): LocalSeats | undefined {
    if (this.seats) this.seats.world = world;
    return this.seats;
  }
}
