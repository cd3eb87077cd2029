import type { NarrowPhase } from "../geometry/narrow-phase.ts";
import { Body } from "./body.ts";
import { Modal } from "./chooser.ts";
import { Flyer, HAS_SPACE } from "./flyer.ts";
import { type Outline, outlineTypeOf, shapeOf } from "./outlines.ts";

/** The phases of a step, in order. */
export const PHASES = ["move", "beginInteractions", "interact", "endInteractions", "tick"] as const;

/** Bits of a kind's `traits`, above the one for each phase that it defines. */
export const IS_MODAL: number = 1 << PHASES.length;
export const IS_SIZED_LEVEL: number = IS_MODAL << 1;
export const IS_FAST: number = IS_MODAL << 2;
export const IS_BODY: number = IS_MODAL << 3;
export const IS_SHAPED: number = IS_MODAL << 4;

/** What the engine needs to know about a class, worked out once and not for every flyer. */
export interface KindInfo {
  readonly name: string;
  readonly index: number;
  readonly create: new () => Flyer;
  /** One bit for each of {@link PHASES} that the class defines, and the others above. */
  readonly traits: number;
  readonly isBody: boolean;
  readonly outline: Outline;
  /** Every outline but a circle has one. */
  readonly narrowPhase: NarrowPhase | undefined;
  readonly hasViewpoint: boolean;
}

/** A game's classes, by save name and by constructor. */
export class Kinds {
  readonly all: readonly KindInfo[];
  readonly #byClass: Map<unknown, KindInfo>;
  readonly #byName: Map<string, KindInfo>;

  constructor(classes: Readonly<Record<string, new () => Flyer>>) {
    this.all = Object.entries(classes).map(([name, create], index) => study(name, create, index));
    this.#byClass = new Map(this.all.map((kind) => [kind.create, kind]));
    this.#byName = new Map(this.all.map((kind) => [kind.name, kind]));
  }

  named(name: string): KindInfo | undefined {
    return this.#byName.get(name);
  }

  of(flyer: Flyer): KindInfo {
    const kind = this.#byClass.get(flyer.constructor);
    if (!kind) throw new TypeError(`${flyer.constructor.name} is not in the game's kinds`);
    return kind;
  }
}

function study(name: string, create: new () => Flyer, index: number): KindInfo {
  if (!(create?.prototype instanceof Flyer)) {
    throw new TypeError(`kinds.${name}: expected a class that extends Flyer or Body`);
  }
  let sample: Flyer;
  try {
    sample = new create();
  } catch (cause) {
    throw new TypeError(`kinds.${name}: new ${name}() must work with no arguments`, { cause });
  }
  return {
    name,
    index,
    create,
    traits:
      PHASES.reduce((bits, phase, at) => (sample[phase] ? bits | (1 << at) : bits), 0) |
      (outlineTypeOf(sample) === "sweep" ? IS_FAST : 0) |
      (sample instanceof Body ? IS_BODY : 0) |
      (shapeOf(sample) ? IS_SHAPED : 0) |
      (sample instanceof Modal ? IS_MODAL : 0) |
      (HAS_SPACE in sample ? IS_SIZED_LEVEL : 0),
    isBody: sample instanceof Body,
    outline: outlineTypeOf(sample),
    narrowPhase: shapeOf(sample)?.narrowPhase,
    hasViewpoint: "viewpoint" in sample,
  };
}
