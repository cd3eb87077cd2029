/**
 * Moves the focus among a dialog's buttons for an arrow key or a gamepad's direction button, and
 * says whether `code` was one. Left and right go through them all; up and down go row by row.
 */
export function steer(dialog: Element, code: string): boolean {
  const way = ["Left", "Right", "Up", "Down"].indexOf(code.replace("Arrow", ""));
  if (way < 0) return false;
  const buttons = [...dialog.querySelectorAll("button")];
  if (way % 2 === 0) buttons.reverse();
  const at = buttons.findIndex((button) => button.matches(":focus"));
  // The others, in the order that they come, wrapping round.
  const ahead = [...buttons.splice(at + 1), ...buttons];
  const otherRow = ahead.find(({ offsetTop }) => offsetTop !== buttons[at]?.offsetTop);
  const row = ahead.filter(({ offsetTop }) => offsetTop === otherRow?.offsetTop);
  const entry = row.find((button) => button.matches(".cosmic-main,[aria-pressed=true]"));
  ((way > 1 && (entry ?? row.at(way - 3))) || ahead[0])?.focus();
  return true;
}
