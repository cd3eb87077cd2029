/** A key's code as a player would say it: `"KeyW"` is W, and `"ArrowUp"` is an arrow. */
export function keyName(code: string): string {
  const arrow = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].indexOf(code);
  return "←↑→↓"[arrow] ?? code.replace(/^(Key|Digit)/, "").replace(/(.+)(Left|Right)$/, "$2 $1");
}
