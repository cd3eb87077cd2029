import type { Space } from "@cosmic/math";
import type { Artwork, Rectangle } from "@cosmic/render";
import type { Migrations } from "@cosmic/state";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Music, SoundFile } from "../effects/sounds.ts";
import type { Flyer } from "../flyers/flyer.ts";
import type { Controls, Input } from "../input/controls.ts";
import type { Resources } from "../saving/resources.ts";
import type { Step } from "../world/step.ts";
import type { World } from "../world/world.ts";
import type { Menu } from "./menu.ts";
import type { ProfileDefinition, ProfileOf } from "./profile.ts";

/** A value, or a function that chooses it from the setup. */
// Written as a method, so that a particular game can stand where any `Game` is wanted.
export type PerSetup<Setup, Value> = Value | { choose(setup: Setup): Value }["choose"];

/** The picture that hosts show, in the units that `hud` drawings use. */
export interface Screen {
  /** Defaults to the map's width. */
  readonly width?: number;
  /** Defaults to the map's height. */
  readonly height?: number;
  /** Defaults to black. */
  readonly background?: string;
  /** Where the world is shown; by default, all over. Without a camera the map is fitted to it. */
  readonly field?: Rectangle;
  /** For pixel art: enlarges the picture by whole multiples, and draws on whole units of the screen. */
  readonly pixelPerfect?: boolean;
  /** How a split screen is divided first. Defaults to `"columns"` if it is wide, or else `"rows"`. */
  readonly split?: "rows" | "columns";
}

/** What {@link defineGame} takes. */
export interface GameDefinition<C extends Controls = Controls, Setup extends object = object> {
  /** Written into saves and replays, so never change it. */
  readonly name: string;
  /** Raise it, and add a migration, when a field is renamed, retyped or removed. Defaults to 1. */
  readonly version?: number;
  /** How files of older versions are brought up to date. */
  readonly migrations?: Migrations;
  /** The map: `torus` or `bounded`. */
  readonly space: PerSetup<NoInfer<Setup>, Space>;
  /** Steps a second, or `"turns"` for one step per decision. Defaults to 60. */
  readonly rate?: PerSetup<NoInfer<Setup>, number | "turns">;
  /** How many players give input at once. Defaults to 1. */
  readonly players?: PerSetup<NoInfer<Setup>, number>;
  /** How an online room fills the seats. */
  readonly online?: {
    /** How few may start. The seats that are left begin empty. Defaults to all of them. */
    readonly minPlayers?: PerSetup<NoInfer<Setup>, number>;
    /** Whether a latecomer may take an empty seat, or a bot's, in mid-game. */
    readonly dropIn?: PerSetup<NoInfer<Setup>, boolean>;
    /** In a game of turns, how long each lasts. Then a choice is made for whoever is late. */
    readonly turnSeconds?: PerSetup<NoInfer<Setup>, number>;
  };
  /** Which runs a server's leaderboard takes. */
  readonly leaderboard?: {
    /** The setups that have a board. Defaults to those that the menu's options can make. */
    readonly setups?: readonly Partial<NoInfer<Setup>>[];
    /** With `"daily"`, only runs from a daily seed count. Defaults to `"any"`. */
    readonly seeds?: "any" | "daily";
  };
  /** Every class of flyer, under the name that saves use. `new Rock()` must work. */
  readonly kinds: Readonly<Record<string, new () => Flyer>>;
  /** Other classes that flyers keep in fields with a validator, where no default shows them. */
  readonly parts?: Readonly<Record<string, new () => object>>;
  /**
   * Tables, maps and other data that never changes. Each is frozen throughout. A field may hold
   * one, or any object or function within one: it stays the same object in clones and after a
   * reload, and a save holds only its name.
   */
  readonly resources?: Resources;
  /** The player's actions, by name. */
  readonly controls?: C;
  /** Checks the level, mode and so on. It must accept `{}`, and its own output unchanged. */
  readonly setup?: StandardSchemaV1<unknown, Setup>;
  /** The picture that hosts show. */
  readonly screen?: Screen;
  /** Files that a host loads before the game begins. */
  readonly assets?: readonly (Artwork | SoundFile | Music)[];
  /** What a player keeps between runs. The setup must have a `profile` field for it. */
  readonly profile?: ProfileDefinition<ProfileOf<NoInfer<Setup>>, NoInfer<C>, NoInfer<Setup>>;
  /** How hosts present the game. */
  readonly menu?: Menu<NoInfer<C>, NoInfer<Setup>>;

  /** Adds the first flyers. */
  start(step: Step, setup: NoInfer<Setup>): void;

  /** For high scores, `cosmic run` and bots' rewards. */
  score?(world: World<NoInfer<C>, NoInfer<Setup>>, player: number): number;

  /** The track that should be playing. Hosts cross-fade when it changes. */
  music?(world: World<NoInfer<C>, NoInfer<Setup>>): Music | undefined;

  /** Plays the game. It must decide from the world alone, so that a resumed run is the same. */
  autopilot?(world: World<NoInfer<C>, NoInfer<Setup>>, player: number): Input<NoInfer<C>>;

  /** What a bot may see, as plain data. Defaults to every flyer's fields. */
  observe?(world: World<NoInfer<C>, NoInfer<Setup>>, player: number): unknown;
}

/** A game's rules, ready for a browser, a terminal, a test or a bot. Plain `Game` is any game. */
export interface Game<C extends Controls = Controls, Setup extends object = object>
  extends GameDefinition<C, Setup> {
  /** The version that its files are written with. */
  readonly version: number;
  /** Steps a second, or `"turns"` for one step per decision. */
  readonly rate: PerSetup<Setup, number | "turns">;
  /** How many players give input at once. */
  readonly players: PerSetup<Setup, number>;
  /** The player's actions, by name. It is empty if the definition gave none. */
  readonly controls: C;
}

/**
 * Gathers a game's rules.
 * @example
 * const rocks = defineGame({
 *   name: "rocks",
 *   space: torus(800, 600),
 *   kinds: { Ship, Rock },
 *   controls,
 *   start(step) {
 *     step.add(new Ship(), { position: step.space.center });
 *   },
 * });
 */
export function defineGame<
  C extends Controls = Record<never, never>,
  Setup extends object = Record<never, never>,
>(definition: GameDefinition<C, Setup>): Game<C, Setup> {
  const { version = 1, rate = 60, players = 1, controls = {} as C } = definition;
  if (!Number.isInteger(version) || version < 1) {
    throw new RangeError(`version: expected a whole number from 1 up, found ${version}`);
  }
  return { ...definition, version, rate, players, controls };
}
