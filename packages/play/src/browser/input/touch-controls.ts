import type { Action } from "../../shared/actions.ts";
import { element } from "../page/dom.ts";
import type { Person } from "./person.ts";

const WAYS = ["Left", "Right", "Up", "Down"] as const;
const GLYPHS = "◀▶▲▼";
/** The cells of a direction pad, as indices into `WAYS`. Its corners press two at once. */
const CROSS = [[0, 2], [2], [1, 2], [0], [], [1], [0, 3], [3], [1, 3]];

/** On-screen buttons: steering under the left thumb and the rest under the right. */
export function touchControls({ actions, latch }: Person): HTMLElement[] {
  const offered = actions.filter(({ binding }) => binding.touch !== false);
  const ways = WAYS.map((_, way) => offered.find((action) => wayOf(action) === way));
  const cells = new Map<Element, Action[]>();
  const fingers = new Map<number, Action[]>();

  function cell(...held: (Action | undefined)[]): HTMLElement {
    const [only] = held.length === 1 ? held : [];
    const face = only && (only.binding.touch || GLYPHS[ways.indexOf(only)] || only.label);
    const made = face ? element("button", face.length < 3 ? "glyph" : "", face) : element("div");
    if (only) Object.assign(made, { ariaLabel: only.label, tabIndex: -1, type: "button" });
    cells.set(made, held as Action[]);
    return made;
  }

  // A thumb may slide from one button to the next without lifting.
  function track(event: PointerEvent): void {
    const { type, pointerId, clientX, clientY } = event;
    if (type !== "pointerdown" && !fingers.has(pointerId)) return;
    event.preventDefault();
    const tree = (event.target as Node).getRootNode() as Document;
    const isLifted = type === "pointerup" || type === "pointercancel";
    const under = isLifted ? null : tree.elementFromPoint(clientX, clientY);
    const held = (under && cells.get(under)) || [];
    const ids = held.map(({ id }) => id);
    if (type === "pointerdown") (event.currentTarget as Element).setPointerCapture(pointerId);
    if (isLifted) fingers.delete(pointerId);
    else fingers.set(pointerId, held);
    latch.release(`pointer${pointerId}`, ids);
    for (const id of ids) latch.press(id, `pointer${pointerId}`);
    const down = [...fingers.values()].flat();
    for (const [made, [action]] of cells) {
      made.classList.toggle(
        "cosmic-down",
        made.tagName === "BUTTON" && down.includes(action as Action),
      );
    }
  }

  const hasCross = ways.every(Boolean);
  const steering = hasCross ? ways : ways.slice(0, 2).filter(Boolean);
  const rest = offered.filter((action) => !steering.includes(action));
  const left = hasCross
    ? element(
        "div",
        "cross",
        CROSS.map((at) => cell(...at.map((way) => ways[way]))),
      )
    : element(
        "div",
        "cluster",
        steering.map((action) => cell(action)),
      );
  const right = element(
    "div",
    "cluster",
    rest.map((action) => cell(action)),
  );
  for (const group of [left, right]) {
    group.onpointerdown = group.onpointermove = group.onpointerup = group.onpointercancel = track;
    // Neither a long press nor a tap may take the focus or open a menu.
    group.oncontextmenu = group.onmousedown = (event) => event.preventDefault();
  }
  return offered.length > 0 ? [left, right] : [];
}

/** Which way an action points, as an index into `WAYS`, or -1. */
function wayOf({ stick, sign, binding: { pad, keys } }: Action): number {
  if (stick) return (stick === "x" ? 0 : 2) + (sign > 0 ? 1 : 0);
  return WAYS.findIndex((way) => pad?.includes(way) || keys?.includes(`Arrow${way}`));
}
