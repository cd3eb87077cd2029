import type { Game, MenuPage } from "@cosmic/core";
import type { Screen, Theater } from "../theater.ts";

/** The rows and columns that a dialog's frame, title and the footer take, with some to spare. */
const FRAME = { rows: 6, columns: 12 };

/** Shows a game's pages of text over a still of the screen `behind`, and then returns to that. */
export function showPages(theater: Theater, game: Game, behind: Screen): void {
  let at = 0;
  const sheets = (): MenuPage[] => (game.menu?.pages ?? []).flatMap(sheetsOf);
  if (sheets().length === 0) return;
  theater.show({
    advance() {},
    command(code) {
      at = code === "ArrowLeft" ? at - 1 : at + 1;
      if (code === "Escape" || code === "KeyQ" || !sheets()[at]) theater.show(behind);
    },
    picture() {
      const all = sheets();
      const { title = "", paragraphs = [] } = all[at] ?? all.at(-1) ?? {};
      const dialog = { title, color: game.menu?.accent, lines: paragraphs };
      const footer = ["", `Page ${at + 1} of ${all.length}  ←→ turn  Esc back`];
      return { scene: behind.picture().scene, captions: { dialog, footer } };
    },
  });
}

/** Splits a page between paragraphs, into as many as fit the terminal at a time. */
function sheetsOf({ title, paragraphs }: MenuPage): MenuPage[] {
  const { columns, rows } = process.stdout;
  const sheets: string[][] = [];
  let room = 0;
  for (const paragraph of paragraphs) {
    const height = Math.ceil(paragraph.length / Math.max((columns || 80) - FRAME.columns, 1));
    if (height < room) sheets.at(-1)?.push("", paragraph);
    else {
      sheets.push([paragraph]);
      room = (rows || 24) - FRAME.rows + 1;
    }
    room -= height + 1;
  }
  return sheets.map((lines) => ({ title, paragraphs: lines }));
}
