import type { Step } from "@cosmic/core";
import { Solid } from "@cosmic/tiles";
import type { Hero } from "./hero.ts";

/** Something in the way that the hero can talk to, open or light. */
export abstract class Fixture extends Solid {
  override width = 12;
  override height = 8;

  abstract use(step: Step, hero: Hero): void;

  /** Whether there is anything left to do with it. */
  isUsable(): boolean {
    return true;
  }
}
