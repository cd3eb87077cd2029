import type { Step } from "@cosmic/core";
import { controls } from "../controls.ts";

/** A card that stops play. People go on with a pick, and bots and older replays with Jump. */
export interface Card {
  age: number;
  wasPressed: boolean;
}

/** Ages a card, and says whether Jump has been let go. At the press, Pip would jump as it closed. */
export function isJumpTapped(card: Card, step: Step): boolean {
  const { held, pressed } = step.input(controls);
  card.age += step.dt;
  card.wasPressed ||= pressed.jump || pressed.leap;
  if (!card.wasPressed || held.jump || held.leap) return false;
  card.wasPressed = false;
  return true;
}
