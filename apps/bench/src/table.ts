/** Three significant figures are more than a timing can promise. */
export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Prints a Markdown table, ready for the docs. */
export function printTable(
  headings: readonly string[],
  rows: readonly (string | number)[][],
): void {
  const line = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`;
  console.log(
    [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line), ""].join("\n"),
  );
}
