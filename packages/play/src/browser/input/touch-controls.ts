import { type Action, controlsOfType, WAYS, wayOf } from "../../input/actions.ts";
import type { InputRouter } from "../../input/input-router.ts";
import { hasTouchButton, touchFace } from "../../input/touch-help.ts";
import { element } from "../dom.ts";
import css from "./touch.css?inline";
import { TouchButtons } from "./touch-buttons.ts";
import { touchStick } from "./touch-stick.ts";

/** The cells of a direction pad, as indices into `WAYS`. Its corners press two at once. */
const CROSS = [[0, 2], [2], [1, 2], [0], [], [1], [0, 3], [3], [1, 3]];

/** What the touch controls need of the page. */
export interface TouchOptions {
  readonly touch: HTMLElement;
  isPlaying(): boolean;
  addStyles(css: string): void;
}

/** Puts up the first person's on-screen controls: steering on the left, and the rest on the right. */
export function showTouchControls(router: InputRouter, options: TouchOptions): HTMLElement {
  const thumbs = element("div", "thumbs");
  const [controller] = router.controllers;
  if (!controller) return thumbs;
  const isPlaying = (): boolean => options.isPlaying();
  const buttons = new TouchButtons(router, controller, isPlaying);

  // In a game of turns a stick is only ever pressed, so its directions get buttons instead.
  const sticks = controlsOfType(router.world, "stick").filter(
    ([, { touch }]) => touch !== false && !router.takesTurns,
  );
  const offered = controller.actions.filter((action) => hasTouchButton(action, router.world));
  const ways = WAYS.map((way) => offered.find((action) => wayOf(action) === way));
  const faceOf = (action: Action): string => touchFace(action, offered);
  const cell = (...actions: Action[]): HTMLElement =>
    buttons.cell(actions, actions.length === 1 ? actions.map(faceOf)[0] : undefined);
  const sticksOn = (wanted: string): HTMLElement[] =>
    sticks
      .filter(([, { side = "left" }]) => side === wanted)
      .map((stick) => touchStick(stick, controller, isPlaying));

  // Turning by an axis, with thrust and brake on buttons, is work for two thumbs and not one.
  const hasCross = ways.every((action) => action && action.control.type === ways[0]?.control.type);
  const steering = ways.slice(0, hasCross ? 4 : 2).filter((action) => action !== undefined);
  const rest = offered.filter((action) => !steering.includes(action));
  const left = hasCross
    ? buttons.group(
        "cross",
        CROSS.map((at) => cell(...at.flatMap((way) => ways[way] ?? []))),
      )
    : buttons.group(
        "cluster",
        steering.map((action) => cell(action)),
      );
  const right = buttons.group(
    "cluster",
    rest.map((action) => cell(action)),
  );
  thumbs.append(
    element("div", "thumb", sticksOn("left"), left),
    element("div", "thumb", sticksOn("right"), right),
  );
  // Neither a long press nor a tap may take the focus or open a menu.
  thumbs.oncontextmenu = thumbs.onmousedown = (event) => event.preventDefault();
  options.addStyles(css);
  if (offered.length + sticks.length > 0) options.touch.append(thumbs);
  return thumbs;
}
