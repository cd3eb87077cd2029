import type { Point, Stick } from "@cosmic/core";
import type { NamedControl } from "../../input/actions.ts";
import { stickValue, withinCircle } from "../../input/analog.ts";
import type { Controller } from "../../input/controller.ts";
import { element, labeled } from "../dom.ts";
import { localPoint } from "./local-point.ts";
import { sourceOf } from "./pointer.ts";

/** The stick is all the way over with the thumb this far out, as a share of its ring's radius. */
const REACH = 0.7;

/** An on-screen stick. It follows the finger that came down on it, even beyond its ring. */
export function touchStick(
  [name, { label = name, deadZone }]: NamedControl<Stick>,
  controller: Controller,
  isPlaying: () => boolean,
): HTMLElement {
  const knob = element("div", "knob");
  const ring = labeled(element("div", "stick", knob), "group", label);
  let finger: number | undefined;

  function leanOf(event: PointerEvent): Point {
    const { x, y } = localPoint(ring, event);
    const radius = ring.clientWidth / 2;
    return withinCircle({ x: (x / radius - 1) / REACH, y: (y / radius - 1) / REACH });
  }

  function follow(event: PointerEvent): void {
    if (event.pointerId !== finger) return;
    const lean = leanOf(event);
    knob.style.translate = `${50 * lean.x}% ${50 * lean.y}%`;
    if (isPlaying()) controller.lean(sourceOf(event), { [name]: stickValue(lean, deadZone) });
  }

  ring.onpointerdown = (event) => {
    event.preventDefault();
    finger ??= event.pointerId;
    ring.setPointerCapture(event.pointerId);
    follow(event);
  };
  ring.onpointermove = follow;
  ring.onpointerup = ring.onpointercancel = (event) => {
    if (event.pointerId !== finger) return;
    finger = undefined;
    knob.style.translate = "";
    controller.release(sourceOf(event));
  };
  return ring;
}
