import type { Choice, Point, Scene } from "@cosmic/core";
import type { Hotspot } from "@cosmic/render";
import { STEPS, type Way } from "./actions.ts";

/** A choice that is off to one side counts as this much further away, so rows and columns hold. */
const SIDEWAYS_COST = 3;

type Places = Pick<Scene, "hotspots" | "lists">;

/** Which of the choices on offer one person would pick by confirming. It begins on the first. */
export class ChoiceFocus {
  #id: string | undefined;

  /** The focused choice. One that is no longer on offer loses the focus to the first. */
  among(offer: readonly Choice[]): string | undefined {
    if (!offer.some(({ id }) => id === this.#id)) this.#id = offer[0]?.id;
    return this.#id;
  }

  moveTo(id: string): void {
    this.#id = id;
  }

  /** Goes along the list, and round from its end to its start. */
  cycle(offer: readonly Choice[], by: 1 | -1): void {
    const focused = this.among(offer);
    this.#id = offer.at((offer.findIndex(({ id }) => id === focused) + by) % offer.length)?.id;
  }

  /** Goes to the nearest choice that way on the screen, or along the list if there is none. */
  move(offer: readonly Choice[], way: Way, { hotspots, lists }: Places, goesRound: boolean): void {
    const step = STEPS[way];
    const focused = this.among(offer);
    const offered = new Set(offer.map(({ id }) => id));
    const nearestAmong = (places: readonly Hotspot[] = []): string | undefined => {
      const from = places.find(({ id }) => id === focused);
      let nearest: { id?: string; cost: number } = { cost: Number.POSITIVE_INFINITY };
      for (const to of places) {
        if (!from || to.id === focused || !offered.has(to.id)) continue;
        const cost = costOf(from, to, step);
        if (cost < nearest.cost) nearest = { id: to.id, cost };
      }
      return nearest.id;
    };
    // What a list has scrolled out of sight comes before what is beside the list.
    const list = lists?.findLast(({ choices }) => choices.some(({ id }) => id === focused));
    const nearest = nearestAmong(list?.choices) ?? nearestAmong(hotspots);
    const by = step.x + step.y > 0 ? 1 : -1;
    if (nearest !== undefined) this.#id = nearest;
    else if (goesRound || offer.at(by > 0 ? -1 : 0)?.id !== focused) this.cycle(offer, by);
  }
}

/** How far it is from one hotspot to another in a direction: endless unless it lies that way. */
function costOf(from: Hotspot, to: Hotspot, step: Point): number {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  const ahead = x * step.x + y * step.y;
  const edge = (step.x ? from.width : from.height) / 2;
  if (ahead < edge) return Number.POSITIVE_INFINITY;
  return ahead + SIDEWAYS_COST * Math.abs(x * step.y + y * step.x);
}
