import type { Choice } from "@cosmic/core";
import type { InputRouter } from "../../input/input-router.ts";

/** One digit picks a choice, so they are listed this many at a time. */
const PAGE = 9;

const SHORTCUTS = { next: "Enter", back: "Esc" };

/** Any prompt, and the choices as numbered lines with a mark on the one that has the focus. */
export function choiceLines(router: InputRouter): string[] {
  const { picker, controllers } = router;
  const controller = picker?.controller;
  if (!picker || !controller) return [];
  const { focus, entry } = picker;
  const prompt = picker.prompt.split("\n").filter(Boolean);
  if (entry) return [...prompt, `› ${entry.text}▏`, "  Enter confirm  Ctrl-U clear  Esc cancel"];
  const page = pageOf(router);
  const more = picker.offerTo(controller).length - page.length;
  return [
    ...(controllers[1] ? [`P${controller.player + 1}`] : []),
    ...prompt,
    ...page.map(({ id, label, role }, at) => {
      const shortcut = role ? ` (${SHORTCUTS[role]})` : "";
      return `${id === focus ? "›" : " "} ${at + 1} ${label}${shortcut}`;
    }),
    ...(more > 0 ? [`  Tab for ${more} more`] : []),
  ];
}

/** Picks the choice that is listed with a number, and says whether there is one. */
export function pickByNumber(router: InputRouter, number: number): boolean {
  const controller = router.picker?.controller;
  const choice = pageOf(router)[number - 1];
  if (controller && choice) router.picker?.pick(controller, choice.id);
  return !!choice;
}

function pageOf({ picker }: InputRouter): readonly Choice[] {
  const offer = picker?.controller ? picker.offerTo(picker.controller) : [];
  const focus = picker?.focus;
  const at = offer.findIndex(({ id }) => id === focus);
  const first = PAGE * Math.floor(Math.max(at, 0) / PAGE);
  return offer.slice(first, first + PAGE);
}
