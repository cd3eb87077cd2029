import type { Input, Point, World } from "@cosmic/core";
import { row } from "../screens/words.ts";
import { Dials, type DialValues } from "./dials.ts";
import type { KeyListener } from "./held-keys.ts";
import { Person } from "./person.ts";

/** Whoever is in each player's seat: a person at the keyboard, or the autopilot. */
export class Crew implements KeyListener {
  readonly dials: Dials;
  readonly #people = new Map<number, Person>();

  constructor(
    readonly world: World,
    autopilots: readonly boolean[],
  ) {
    const everyone = Array.from({ length: world.players }, (_, player) => player);
    const players = everyone.filter((player) => !autopilots[player]);
    for (const [index, player] of players.entries()) {
      this.#people.set(player, new Person(world, index, players.length));
    }
    this.dials = new Dials(world, players);
  }

  get hasPeople(): boolean {
    return this.#people.size > 0;
  }

  get hasPress(): boolean {
    return [...this.#people.values()].some(({ latch }) => latch.hasPress);
  }

  /** A row of key help for each person. */
  get help(): string[] {
    const isShared = this.#people.size > 1;
    return [...this.#people].map(([player, { help }]) =>
      row(isShared && `P${player + 1}`, ...help),
    );
  }

  /** Whether a key is one of the game's own, which the host must then leave alone. */
  uses(code: string): boolean {
    return [...this.#people.values()].some((person) => person.actionsFor(code).length > 0);
  }

  press(code: string): void {
    for (const person of this.#people.values()) person.press(code);
  }

  release(code: string): void {
    for (const { latch } of this.#people.values()) latch.release(code);
  }

  /** Lets go of everything, and forgets taps that no step has read. */
  letGo(): void {
    for (const { latch } of this.#people.values()) latch.clear();
  }

  /** Every player's input for one step. */
  read(
    doubtfulKey: string | undefined,
    aim: Point | null,
    dials: DialValues,
  ): (Input | undefined)[] {
    const { world } = this;
    return Array.from({ length: world.players }, (_, player) => {
      const person = this.#people.get(player);
      if (!person) return world.game.autopilot?.(world, player);
      return { ...person.read(doubtfulKey, aim), ...dials[player] };
    });
  }
}
