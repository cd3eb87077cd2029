import type { Bot, Drawing, Game, Input, Menu, World } from "@cosmic/core";
import type { InputDevices } from "../input/input-devices.ts";
import { SeatedBot } from "./seated-bot.ts";

/** These labels are stored, so they are the same in every language. */
export const HUMAN = "Human";
export const AUTOPILOT = "Autopilot";

/** The bots that may take a seat in a game. */
export function pilotsOf({ menu, autopilot }: Game): NonNullable<Menu["pilots"]> {
  const own: Record<string, Bot> =
    autopilot && !menu?.pilots ? { [AUTOPILOT]: { sees: "world", decide: autopilot } } : {};
  const plain = Object.entries(menu?.bots ?? own).map(([label, bot]) => ({
    label,
    create: () => bot,
  }));
  return [...plain, ...(menu?.pilots ?? [])];
}

/** Who has each of a world's seats, and their input for each step. */
export class Lineup {
  /** For each player, the label of a pilot, or {@link HUMAN}. */
  readonly labels: readonly string[];
  /** The players who are people. */
  readonly people: readonly number[];
  #bots: (SeatedBot | undefined)[] = [];

  /** A seat is a person's unless `labels` names one of the game's pilots for it. */
  constructor({ game, players }: World, labels: readonly string[]) {
    const everyone = Array.from({ length: players }, (_, player) => player);
    this.labels = everyone.map((player) => pilotNamed(game, labels[player])?.label ?? HUMAN);
    this.people = everyone.filter((player) => this.labels[player] === HUMAN);
  }

  /** Asks every bot before any is waited for. `onAnswer` is called when a slow one answers. */
  areBotsReady(world: World, onAnswer: () => void): boolean {
    for (const [player, label] of this.labels.entries()) {
      const pilot = pilotNamed(world.game, label);
      if (pilot) this.#bots[player] ??= new SeatedBot(pilot.create(), player, onAnswer);
    }
    return this.#bots.map((bot) => bot?.isReady(world) ?? true).every(Boolean);
  }

  /** Everyone's input, once the bots are ready. */
  read(world: World, devices: InputDevices): Input[] {
    return this.labels.map(
      (_, player) => this.#bots[player]?.take() ?? devices.read(player, world),
    );
  }

  thinkAhead(world: World): void {
    for (const bot of this.#bots) bot?.thinkAhead(world);
  }

  /** The bots' plans. */
  draw(): Drawing {
    return this.#bots.map((bot) => bot?.draw());
  }

  /** Dismisses the bots. New ones are made if the game goes on. */
  close(): void {
    for (const bot of this.#bots.splice(0)) bot?.close();
  }
}

function pilotNamed(
  game: Game,
  wanted: string | undefined,
): ReturnType<typeof pilotsOf>[number] | undefined {
  return pilotsOf(game).find(({ label }) => label === wanted);
}
