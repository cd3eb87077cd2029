import { type Game, type MenuOption, World } from "@cosmic/core";
import type { Clock } from "../clock.ts";
import { HUMAN, pilotsOf } from "../seats/lineup.ts";
import type { Stores } from "../storage/stores.ts";
import { choiceOf } from "./descriptions.ts";

/** What the game's importer made of a player's file. */
export interface Imported {
  readonly fileName: string;
  readonly setup: object;
}

export interface NextGameOptions {
  /** Every game begins from this seed. By default each has a new one. */
  readonly seed?: number | undefined;
  /** The part of the setup that the page settles. */
  readonly setup?: object | undefined;
  /** How many people have controls of their own. Later seats begin with a bot in them. */
  readonly mostPeople?: () => number;
}

/** What Start would begin: the title's choices, a file to start from, and who has each seat. */
export class NextGame {
  /** The game's options, without those that the page settles. */
  readonly options: readonly MenuOption[];
  imported: Imported | undefined;
  /** While it is set, games begin from it, and with a new player's profile, so that all are equal. */
  dailySeed: number | undefined;
  readonly #game: Game;
  readonly #stores: Stores;
  readonly #clock: Clock;
  readonly #given: NextGameOptions;
  /** Set when this build refuses the remembered choices. They stay stored, for one that does not. */
  #ignoresChoices = false;

  constructor(game: Game, stores: Stores, clock: Clock, given: NextGameOptions) {
    this.#game = game;
    this.#stores = stores;
    this.#clock = clock;
    this.#given = given;
    const isOpen = (key: string): boolean => !(key in (given.setup ?? {}));
    this.options = (game.menu?.options ?? []).filter(({ choices }) =>
      choices.some(({ setup }) => Object.keys(setup).some(isOpen)),
    );
  }

  /** The label that the player has chosen for each option, or `""`. */
  get choices(): string[] {
    const { options, choices } = this.#stores.settings.current;
    const byPosition = adoptChoices(this.options, choices);
    return this.#keys.map((key, at) =>
      this.#ignoresChoices ? "" : (options[key] ?? byPosition[at] ?? ""),
    );
  }

  /** Remembers a choice by its option's label, which adding or moving options does not change. */
  choose(at: number, label: string): void {
    const keys = this.#keys;
    const forgotten = this.#ignoresChoices ? keys.map((key) => [key, ""]) : [];
    const chosen = Object.fromEntries([...forgotten, [keys[at], label]]);
    this.#ignoresChoices = false;
    this.#stores.settings.change(({ options }) => ({ options: { ...options, ...chosen } }));
  }

  /** The setup that some choices make; by default, the player's. */
  setup(choices: readonly string[] = this.choices, imported = this.imported?.setup): object {
    const chosen = this.options.map((option, at) => choiceOf(option, choices[at])?.setup);
    return Object.assign({}, ...chosen, this.#given.setup, imported);
  }

  /**
   * A new world, with the profile as it is now.
   * @throws if the game refuses the setup.
   */
  world(setup: object): World {
    const { dailySeed } = this;
    const profile = this.#game.profile && {
      profile: dailySeed === undefined ? this.#stores.profile.read() : {},
    };
    const seed = dailySeed ?? this.#given.seed ?? this.#clock.newSeed();
    return World.start(this.#game, { seed, setup: { ...setup, ...profile } });
  }

  /** The game as Start would begin it, which shows how many play and with which controls. */
  preview(): World {
    try {
      return this.world(this.setup());
    } catch (error) {
      // The rules may have changed since these choices were remembered.
      if (!this.choices.some(Boolean)) throw error;
      this.#ignoresChoices = true;
      return this.world(this.setup());
    }
  }

  /** For each of a world's players, the label of a pilot, or {@link HUMAN}. */
  seats({ players }: World): string[] {
    const labels = [HUMAN, ...pilotsOf(this.#game).map(({ label }) => label)];
    let room = this.#given.mostPeople?.() ?? players;
    // Seats that need not be filled are for bots, until somebody chooses otherwise.
    const usual = this.#game.online?.minPlayers === undefined ? players : 1;
    return Array.from({ length: players }, (_, player) => {
      const chosen = labels.find((label) => label === this.#stores.settings.current.seats[player]);
      const seat = chosen ?? (room > 0 && player < usual ? HUMAN : (labels[1] ?? HUMAN));
      if (seat === HUMAN) room--;
      return seat;
    });
  }

  /** Options that share a label are numbered. */
  get #keys(): string[] {
    return this.options.map(({ label }, at) => {
      const twins = this.options.slice(0, at).filter((option) => option.label === label).length;
      return twins > 0 ? `${label} ${twins + 1}` : label;
    });
  }
}

/**
 * Earlier releases stored choices by position, and options may have moved since. A label that only
 * one option has is that option's. Any other counts only if nothing is seen to have moved.
 */
function adoptChoices(
  options: readonly MenuOption[],
  labels: readonly string[],
): (string | undefined)[] {
  const has = (option: MenuOption | undefined, wanted: string): boolean =>
    !!option?.choices.some(({ label }) => label === wanted);
  if (labels.every((label, at) => !label || has(options[at], label))) return [...labels];
  const certain = labels.filter(
    (label) => options.filter((option) => has(option, label)).length === 1,
  );
  return options.map((option) => certain.find((label) => has(option, label)));
}

/** A list of remembered labels, with one changed. */
export function withLabel(labels: readonly string[], at: number, label: string): string[] {
  const length = Math.max(labels.length, at + 1);
  return Array.from({ length }, (_, index) => (index === at ? label : (labels[index] ?? "")));
}
