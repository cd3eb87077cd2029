/**
 * Moves the focus among a dialog's controls for an arrow key or a gamepad's direction button, and
 * says whether `code` was one. Left and right go through them all, or work a slider; up and down
 * go row by row.
 */
export function steer(dialog: Element, code: string): boolean {
  const way = ["Left", "Right", "Up", "Down"].indexOf(code.replace("Arrow", ""));
  if (way < 0) return false;
  const range = dialog.querySelector<HTMLInputElement>("[type=range]:focus");
  if (range && way < 2) {
    range.stepUp(way === 0 ? -1 : 1);
    range.dispatchEvent(new Event("input", { bubbles: true }));
    return true;
  }
  const controls = [...dialog.querySelectorAll<HTMLElement>("button, input, a[href]")];
  if (way % 2 === 0) controls.reverse();
  const at = controls.findIndex((control) => control.matches(":focus"));
  // The others, in the order that they come, wrapping round.
  const ahead = [...controls.splice(at + 1), ...controls];
  const otherRow = ahead.find((control) => topOf(control) !== topOf(controls[at]));
  const row = ahead.filter((control) => topOf(control) === topOf(otherRow));
  const entry = row.find((control) => control.matches(".cosmic-main,[aria-pressed=true]"));
  ((way > 1 && (entry ?? row.at(way - 3))) || ahead[0])?.focus();
  return true;
}

function topOf(control: Element | undefined): number | undefined {
  return control && Math.round(control.getBoundingClientRect().top);
}
