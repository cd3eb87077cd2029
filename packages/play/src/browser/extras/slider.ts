import { element } from "../page/dom.ts";

export function slider(label: string, min: number, max: number): HTMLInputElement {
  return Object.assign(element("input"), { ariaLabel: label, type: "range", min, max });
}
