import { WAYS, type Way, wayOf } from "./actions.ts";
import type { Controller } from "./controller.ts";
import { meaningOf, type Press } from "./press.ts";

/** The arrows point their own way, and so does whatever a person steers with, such as WASD. */
export function wayOfPress(press: Press, controller: Controller): Way | undefined {
  const arrow = WAYS.find((way) => meaningOf(press) === `Arrow${way}`);
  if (arrow || press.device === "pad") return arrow;
  return controller.actionsFor(press.device, press.code).map(wayOf).find(Boolean);
}
