import type { Game, World } from "@cosmic/core";
import type { Captions } from "@cosmic/render/terminal";

type Phrase = string | false | undefined;

export function titleOf({ menu, name }: Game): string {
  return menu?.title ?? name;
}

/** Phrases side by side. */
export function row(...phrases: Phrase[]): string {
  return phrases.filter(Boolean).join("  ");
}

/** A row cut to the terminal's width: were it to wrap, the picture above would change size. */
export function status(...phrases: Phrase[]): string {
  const columns = process.stdout.columns || 80;
  const letters = [...row(...phrases)];
  return letters.length > columns ? `${letters.slice(0, columns - 1).join("")}…` : letters.join("");
}

/** How a game ended, in a dialog or, where the game wants its picture clear, in the footer. */
export function endingCaptions(world: World, keys: string): Captions {
  const { ending, game, players } = world;
  const title = ending?.message ?? "Game over";
  const scores = Array.from({ length: game.score ? players : 0 }, (_, player) => {
    return `${players > 1 ? `Player ${player + 1}:` : "Score"} ${world.score(player)}`;
  });
  if (game.menu?.ending?.place === "bottom") return { footer: [row(title, ...scores), keys] };
  const { color, background } = ending ?? {};
  const lines = scores.length > 0 ? [...scores, "", keys] : [keys];
  return { footer: ["", ""], dialog: { title, color, background, lines } };
}
