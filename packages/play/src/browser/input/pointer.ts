import { fit } from "@cosmic/render";
import type { InputDevices } from "../../input/input-devices.ts";
import { localPoint } from "./local-point.ts";

/** What the pointer needs of the page. */
export interface PointerOptions {
  readonly root: HTMLElement;
  readonly picture: HTMLElement;
  readonly signal: AbortSignal;
  isPlaying(): boolean;
}

/** A mouse's left button, a finger or a pen's tip, as a bit of `PointerEvent.buttons`. */
const MAIN_BUTTON = 1;
/** A list in a game is smaller than a page, so it scrolls more slowly. */
const WHEEL_PACE = 0.6;

export function sourceOf({ pointerId }: PointerEvent): string {
  return `pointer ${pointerId}`;
}

/** Lets the mouse and fingers aim, click and pick choices. */
export function watchPointer(devices: InputDevices, options: PointerOptions): void {
  const { root, picture, signal } = options;

  function aim(event: PointerEvent): void {
    const { scene, router } = devices;
    const box = { width: picture.clientWidth, height: picture.clientHeight };
    if (!scene || !box.width || !box.height) return;
    const { x, y } = localPoint(picture, event);
    const { scale, ...corner } = fit(scene, box, devicePixelRatio);
    devices.point({ x: (x - corner.x) / scale, y: (y - corner.y) / scale });
    picture.style.cursor = router?.picker?.pointedAt ? "pointer" : "";
    if (isPress(event) && options.isPlaying()) devices.click(sourceOf(event));
  }

  function turnWheel(event: WheelEvent): void {
    const { scene, scroller } = devices;
    // With Control, the wheel zooms the page.
    if (!scene || !scroller || event.ctrlKey || !options.isPlaying()) return;
    const pace = (WHEEL_PACE * scene.width) / picture.clientWidth;
    if (scroller.wheel({ x: pace * event.deltaX, y: pace * event.deltaY })) event.preventDefault();
  }

  function letGo(event: PointerEvent): void {
    const isDown = event.type === "pointermove" && event.buttons & MAIN_BUTTON;
    if (event.type === "pointercancel") devices.scroller?.cancel();
    if (!isDown) devices.release(sourceOf(event));
  }

  // The browser's menu would open over the game, and swallow the next click.
  function keepMenuShut(event: MouseEvent): void {
    const isClicked = devices.router?.controllers[0]?.actions.some(({ binding }) => binding.click);
    if (isClicked && options.isPlaying()) event.preventDefault();
  }

  const early = { signal, capture: true };
  for (const type of ["pointerdown", "pointermove"] as const) {
    root.addEventListener(type, (event) => isPress(event) && devices.hold(sourceOf(event)), early);
    picture.addEventListener(type, aim, { signal });
  }
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, letGo, early);
  }
  picture.addEventListener("wheel", turnWheel, { signal, passive: false });
  picture.addEventListener("contextmenu", keepMenuShut, { signal });
}

/** While one button is down, another's press comes as a `pointermove` that names it. */
function isPress({ type, button, buttons }: PointerEvent): boolean {
  return button === 0 && (type === "pointerdown" || (buttons & MAIN_BUTTON) !== 0);
}
