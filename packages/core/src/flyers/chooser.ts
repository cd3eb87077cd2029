import type { Step, Survey } from "../world/step.ts";
import { Flyer, type Kind } from "./flyer.ts";

/** Something that a player may pick: a card, a button, an answer. */
export interface Choice {
  /** What the rules, replays and bots know it by, and the id of its `hotspot`. */
  readonly id: string;
  /** Its words, for hosts that cannot show the picture. */
  readonly label: string;
  /** The one player who may pick it. By default any may. */
  readonly player?: number;
  /**
   * Gives it a shortcut. `"back"` is picked by Escape or a pad's B, before they pause. `"next"` is
   * picked by Enter, a tap anywhere or the game's first button, as when reading dialogue.
   */
  readonly role?: "back" | "next";
  /** Makes it ask for a line of text, of at most 100 characters, which `choose` is given. */
  readonly entry?: { readonly maxLength: number; readonly initial?: string };
}

/**
 * A flyer that must offer choices, as any with both methods does. The game's controls must have a {@link choice}. A pick may come
 * from a click, a key, a pad, a bot or a peer, and the rules see only its id.
 * @example
 * class Shop extends Chooser {
 *   choices() {
 *     return [{ id: "shield", label: "Buy a shield" }];
 *   }
 *
 *   choose(id: string, step: Step) {
 *     step.add(new Shield());
 *   }
 * }
 */
export abstract class Chooser extends Flyer {
  /** What is on offer now. Must change nothing. */
  abstract override choices(survey: Survey, player: number): readonly Choice[];

  /** Takes a pick of one of its choices, at the start of a step, before anyone moves. */
  abstract override choose(id: string, step: Step, player: number, text: string): void;
}

/**
 * A flyer that pauses the rest of the world, such as a dialogue or a level-up. From the step after
 * it is added until it is removed, others are drawn but take no phases and offer no choices. Of
 * several, the newest has its turn first.
 */
export abstract class Modal extends Flyer {
  /** The kinds that carry on meanwhile. */
  allows?(): readonly Kind[];

  /** It pauses for as long as it is present. */
  override pausesAllBut(): readonly Kind[] {
    return this.allows?.() ?? [];
  }
}
