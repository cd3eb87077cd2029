import type { Choice } from "@cosmic/core";
import type { InputRouter } from "../../input/input-router.ts";

/** One digit picks a choice, so they are listed this many at a time. */
const PAGE = 9;

/** The choices on offer as numbered lines, with a mark on the one that has the focus. */
export function choiceLines(router: InputRouter): string[] {
  const { picker, controllers } = router;
  const controller = picker?.controller;
  if (!picker || !controller) return [];
  const { focus } = picker;
  const page = pageOf(router);
  const more = picker.offerTo(controller).length - page.length;
  return [
    ...(controllers[1] ? [`P${controller.player + 1}`] : []),
    ...page.map(({ id, label }, at) => `${id === focus ? "›" : " "} ${at + 1} ${label}`),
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
  const first = PAGE * Math.floor(offer.findIndex(({ id }) => id === focus) / PAGE);
  return offer.slice(first, first + PAGE);
}
