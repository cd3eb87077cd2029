import type { Point } from "@cosmic/core";

const PROBE = "cosmic-probe";

/** Where an event is within an element, in that element's own pixels, under any CSS transform. */
export function localPoint(element: Element, { clientX, clientY }: MouseEvent): Point {
  // Only `offsetX` undoes transforms, and it is measured from an event's target, which may be any
  // child. So the element is sent an event of its own.
  let point = { x: 0, y: 0 };
  const note = (event: Event): void => {
    point = { x: (event as MouseEvent).offsetX, y: (event as MouseEvent).offsetY };
  };
  element.addEventListener(PROBE, note, { once: true });
  element.dispatchEvent(new PointerEvent(PROBE, { clientX, clientY, view: window }));
  // It does not undo CSS `zoom`. A browser too old to report that has `undefined` here.
  const zoom = element.currentCSSZoom || 1;
  return { x: point.x / zoom, y: point.y / zoom };
}
