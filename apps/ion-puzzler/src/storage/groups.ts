import { ROWS } from "../field.ts";
import type { Color, Matter } from "../matter.ts";

interface Cell {
  readonly matter: Matter;
}

/** Pieces that score together: a run of one colour, or red, green and blue in a row. */
export interface Group<C extends Cell> {
  readonly feat: Color | "rgb";
  readonly cells: readonly C[];
}

type Line<C> = readonly (C | undefined)[];

/** Every group among piles that are listed from the floor up. Groups may share pieces. */
export function groupsIn<C extends Cell>(piles: readonly (readonly C[])[]): Group<C>[] {
  const rows = Array.from({ length: ROWS }, (_, row) => piles.map((pile) => pile[row]));
  return [...[...rows, ...piles].flatMap(runsIn), ...rows.flatMap(spectraIn)];
}

function runsIn<C extends Cell>(line: Line<C>): Group<C>[] {
  return line.flatMap((first, start) => {
    const matter = first?.matter;
    if (!matter || matter === "debris" || line[start - 1]?.matter === matter) return [];
    const cells: C[] = [];
    for (const cell of line.slice(start)) {
      if (cell?.matter !== matter) break;
      cells.push(cell);
    }
    return cells.length >= 3 ? [{ feat: matter, cells }] : [];
  });
}

function spectraIn<C extends Cell>(row: Line<C>): Group<C>[] {
  return row.flatMap((_, start) => {
    const [red, green, blue] = row.slice(start);
    const inOrder = red?.matter === "red" && green?.matter === "green" && blue?.matter === "blue";
    return inOrder ? [{ feat: "rgb", cells: [red, green, blue] }] : [];
  });
}
