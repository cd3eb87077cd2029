import type { Choice } from "@cosmic/core";
import type { LocalSeats } from "../../input/local-seats.ts";

/** One digit picks a choice, so they are listed this many at a time. */
const PAGE = 9;

/** The choices on offer as numbered lines, with a mark on the one that has the focus. */
export function choiceLines(seats: LocalSeats): string[] {
  const { picker, persons } = seats;
  const person = picker?.person;
  if (!picker || !person) return [];
  const { focus } = picker;
  const page = pageOf(seats);
  const more = picker.offerTo(person).length - page.length;
  return [
    ...(persons[1] ? [`P${person.player + 1}`] : []),
    ...page.map(({ id, label }, at) => `${id === focus ? "›" : " "} ${at + 1} ${label}`),
    ...(more > 0 ? [`  Tab for ${more} more`] : []),
  ];
}

/** Picks the choice that is listed with a number, and says whether there is one. */
export function pickByNumber(seats: LocalSeats, number: number): boolean {
  const person = seats.picker?.person;
  const choice = pageOf(seats)[number - 1];
  if (person && choice) seats.picker?.pick(person, choice.id);
  return !!choice;
}

function pageOf({ picker }: LocalSeats): readonly Choice[] {
  const offer = picker?.person ? picker.offerTo(picker.person) : [];
  const focus = picker?.focus;
  const first = PAGE * Math.floor(offer.findIndex(({ id }) => id === focus) / PAGE);
  return offer.slice(first, first + PAGE);
}
