import type { Census, Step } from "../world/step.ts";
import { Flyer, type Kind } from "./flyer.ts";

/** Something that a player may pick: a card, a button, an answer. */
export interface Choice {
  /** What the rules, replays and bots know it by, and the id of its `hotspot`. */
  readonly id: string;
  /** Its words, for hosts that cannot show the picture. */
  readonly label: string;
  /** The one player who may pick it. By default any may. */
  readonly player?: number;
}

/**
 * A flyer that offers choices. The game's controls must have a {@link choice}. A pick may come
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
  choices?(census: Census): readonly Choice[];

  /** Takes a pick of one of its choices, at the start of a step, before anyone moves. */
  choose?(id: string, step: Step, player: number): void;
}

/**
 * A flyer that pauses the rest of the world, such as a dialogue or a level-up. From the step after
 * it is added until it is removed, others are drawn but take no phases and offer no choices. Of
 * several, the newest has its turn first.
 */
export abstract class Modal extends Chooser {
  /** The kinds that carry on meanwhile. */
  allows?(): readonly Kind[];
}
