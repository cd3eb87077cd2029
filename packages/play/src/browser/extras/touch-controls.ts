import type { Action } from "../../shared/actions.ts";
import type { Host } from "../host.ts";
import type { Person } from "../input/person.ts";
import { element, fill } from "../page/dom.ts";

const WAYS = ["Left", "Right", "Up", "Down"] as const;
const GLYPHS = "◀▶▲▼";
/** The cells of a direction pad, as indices into `WAYS`. Its corners press two at once. */
const CROSS = [[0, 2], [2], [1, 2], [0], [], [1], [0, 3], [3], [1, 3]];

const STYLES = `
.@touch:not(:empty){display:flex;justify-content:space-between;align-items:end;gap:12px;padding:8px 12px 20px;pointer-events:none;user-select:none;-webkit-user-select:none}
.@cluster,.@cross{display:flex;flex-wrap:wrap-reverse;gap:8px;pointer-events:auto;touch-action:none}
.@cluster:first-child{flex:none}
.@cluster:last-child{flex-direction:row-reverse;max-width:160px}
.@cluster:empty{display:none}
.@cluster:empty+.@cluster{margin-left:auto}
.@cross{display:grid;grid-template:repeat(3,46px)/repeat(3,72px);gap:0;margin:auto auto 0}
.@host .@touch button{width:76px;height:76px;padding:0;border-radius:50%;border-color:var(--accent);color:var(--accent);font-size:13px;touch-action:none}
.@host .@cross button{width:auto;height:auto;border-radius:12px}
.@host .@touch .@glyph{font-size:24px}
.@host .@touch .@down{background:var(--line)}
@container (orientation:landscape){
.@host .@touch{position:absolute;grid-area:1/1/-2/-1;inset:auto 0 0;z-index:1}
.@host .@touch button{background:#0006}
.@cross{grid-template:repeat(3,56px)/repeat(3,56px);margin:0}
}`;

export function showTouchControls({ page, play }: Host): void {
  const person = play?.people[0];
  page.addStyles(STYLES);
  fill(page.touch, person && !play.world.ending && touchControls(person));
}

/** On-screen buttons: steering under the left thumb and the rest under the right. */
function touchControls({ actions, latch }: Person): HTMLElement[] {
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

  // Turning by an axis, with thrust and brake on buttons, is work for two thumbs and not one.
  const hasCross = ways.every((action) => action && !action.sign === !ways[0]?.sign);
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
