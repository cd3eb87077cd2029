export type Direction = "Left" | "Right" | "Up" | "Down";

/** Straying sideways counts for this much more than going ahead, so that rows are kept to. */
const STRAY_COST = 4;

/** Moves the focus to the nearest button that lies a certain way, as arrows and gamepads do. */
export function moveFocus(within: Element, direction: Direction): void {
  const buttons = [...within.querySelectorAll("button")];
  const from = within.querySelector(":focus");
  const here = from?.getBoundingClientRect();
  const across = direction === "Left" || direction === "Right";
  const sign = direction === "Left" || direction === "Up" ? -1 : 1;
  let [best, least] = [here ? undefined : buttons[0], Infinity];
  for (const button of here ? buttons : []) {
    const [x, y] = gaps(here as DOMRect, button.getBoundingClientRect());
    const [ahead, aside] = across ? [x, y] : [y, x];
    const cost = across
      ? Math.abs(ahead) + STRAY_COST * 100 * Math.abs(aside)
      : STRAY_COST * 100 * Math.round(Math.abs(ahead) / 4) + Math.abs(aside);
    if (ahead * sign > 0 && cost < least) [best, least] = [button, cost];
  }
  // Up and down wrap round, so that the last button is one press from the first.
  (best ?? (across ? undefined : buttons.at(sign > 0 ? 0 : -1)))?.focus();
}

/** The clear space from one box to another along each axis: 0 where they overlap. */
function gaps(from: DOMRect, to: DOMRect): [number, number] {
  return [
    Math.max(to.left - from.right, 0) + Math.min(to.right - from.left, 0),
    Math.max(to.top - from.bottom, 0) + Math.min(to.bottom - from.top, 0),
  ];
}
