import { type Game, type MenuOption, World, wrap } from "@cosmic/core";
import { Projector } from "../projector.ts";
import type { Screen, Theater } from "../theater.ts";
import { showPages } from "./pages.ts";
import { row, titleOf } from "./words.ts";

/** What was chosen in the start menu. */
export interface Choices {
  readonly setup: object;
  /** For each player, whether the autopilot has the seat. */
  readonly autopilots: readonly boolean[];
}

interface Chooser {
  readonly label: string;
  readonly choices: readonly { readonly label: string; readonly setup?: object }[];
  chosen: number;
}

const SEAT_CHOICES = [{ label: "Human" }, { label: "Autopilot" }];

/** The first screen: the game's options, over its attract mode or its opening picture. */
export class StartMenu implements Screen {
  readonly #options: Chooser[];
  readonly #seats: Chooser[] = [];
  readonly #projector = new Projector();
  #backdrop: World;
  #players = 0;
  #cursor = 0;

  /** The options that `settled` decides are not offered. */
  constructor(
    readonly theater: Theater,
    readonly game: Game,
    readonly settled: { readonly seed: number; readonly setup: object },
    readonly onStart: (choices: Choices) => void,
  ) {
    const isOpen = (setup: object): boolean =>
      Object.keys(setup).some((key) => !(key in settled.setup));
    this.#options = (game.menu?.options ?? [])
      .filter(({ choices }) => choices.some(({ setup }) => isOpen(setup)))
      .map((option) => ({ ...option, chosen: initialOf(option) }));
    this.#backdrop = this.#preview();
  }

  get choices(): Choices {
    const parts = this.#options.map(({ choices, chosen }) => choices[chosen]?.setup);
    return {
      setup: Object.assign({}, ...parts, this.settled.setup),
      autopilots: this.#seats.map(({ chosen }) => chosen === 1),
    };
  }

  command(code: string, isRepeat: boolean): void {
    const choosers = this.#choosers;
    const chooser = choosers[this.#cursor];
    if (code === "KeyQ" || code === "Escape") this.theater.quit();
    else if (code === "Slash") showPages(this.theater, this.game, this);
    else if ((code === "Enter" || code === "Space") && !isRepeat) this.onStart(this.choices);
    else if (!chooser) return;
    else if (code === "ArrowUp" || code === "ArrowDown") {
      this.#cursor = wrap(this.#cursor + (code === "ArrowUp" ? -1 : 1), choosers.length);
    } else if (code === "ArrowLeft" || code === "ArrowRight") {
      chooser.chosen = wrap(
        chooser.chosen + (code === "ArrowLeft" ? -1 : 1),
        chooser.choices.length,
      );
      this.#backdrop = this.#preview();
    }
  }

  advance(seconds: number): void {
    const world = this.#backdrop;
    if (this.game.menu?.attract) this.#projector.advance(world, seconds, () => world.step());
  }

  picture(): ReturnType<Screen["picture"]> {
    const { menu = {} } = this.game;
    const choosers = this.#choosers;
    const labelWidth = Math.max(...choosers.map(({ label }) => label.length));
    const choiceWidth = Math.max(
      ...choosers.flatMap(({ choices }) => choices.map(({ label }) => label.length)),
    );
    const rows = choosers.map(({ label, choices, chosen }, at) => {
      const choice = (choices[chosen]?.label ?? "").padEnd(choiceWidth);
      return `${label.padEnd(labelWidth)}  ${at === this.#cursor ? `‹ ${choice} ›` : `  ${choice}  `}`;
    });
    const parts = [menu.tagline ? [menu.tagline] : [], rows, ["Press Enter to start"]];
    const lines = parts.flatMap((part) => (part.length > 0 ? ["", ...part] : [])).slice(1);
    const keys = row(
      rows.length > 0 && "↑↓ choose  ←→ change",
      "Enter start",
      menu.pages && "? help",
      "Q quit",
    );
    return {
      scene: this.#projector.scene(this.#backdrop),
      captions: {
        dialog: { title: titleOf(this.game), color: menu.accent, lines },
        footer: ["", keys],
      },
    };
  }

  get #choosers(): Chooser[] {
    const seats = this.#seats.slice(0, this.#players);
    return [
      ...this.#options,
      ...seats.map((seat, player) =>
        Object.assign(seat, { label: seats.length > 1 ? `Player ${player + 1}` : "Pilot" }),
      ),
    ];
  }

  /** Starts the game as chosen, to learn how many play it, and returns the world to show. */
  #preview(): World {
    const {
      game,
      settled: { seed },
    } = this;
    const world = World.start(game, { seed, setup: this.choices.setup });
    this.#players = game.autopilot ? world.players : 0;
    while (this.#seats.length < this.#players)
      this.#seats.push({ label: "", choices: SEAT_CHOICES, chosen: 0 });
    const setup = game.menu?.attract;
    return setup ? World.start(game, { seed, setup }) : world;
  }
}

function initialOf({ choices, initial }: MenuOption): number {
  const named = choices.findIndex(({ label }) => label === initial);
  return Math.max(named, 0);
}
