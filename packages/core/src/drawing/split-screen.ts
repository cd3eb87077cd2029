import type { Rectangle, Size } from "@cosmic/render";

/** The line between two panes, in the screen's units. */
const GAP = 2;

/** A pane for each of some players, left to right and then down. */
export function panesFor(
  count: number,
  screen: Size,
  split: "rows" | "columns" = screen.width >= screen.height ? "columns" : "rows",
): Rectangle[] {
  const more = Math.ceil(Math.sqrt(count));
  const fewer = Math.ceil(count / more);
  const [columns, rows] = split === "columns" ? [more, fewer] : [fewer, more];
  // Whole units keep pixel art sharp.
  const width = Math.floor((screen.width - GAP * (columns - 1)) / columns);
  const height = Math.floor((screen.height - GAP * (rows - 1)) / rows);
  return Array.from({ length: count }, (_, at) => ({
    x: (at % columns) * (width + GAP),
    y: Math.floor(at / columns) * (height + GAP),
    width,
    height,
  }));
}
