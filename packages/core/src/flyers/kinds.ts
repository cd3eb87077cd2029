import { Body } from "./body.ts";
import { Flyer } from "./flyer.ts";
import { type Outline, outlineTypeOf, SOLVED_CONTACTS } from "./outlines.ts";

/** The phases of a step, in order. */
export const PHASES = ["move", "beginInteractions", "interact", "endInteractions", "tick"] as const;

/** A flyer has an ability if it has the method. Each is a bit of `traits`, and the phases come first. */
const ABILITIES = [
  ...PHASES,
  "pausesAllBut",
  "space",
  "isSwept",
  "viewpoint",
  "choose",
  "seenBy",
  SOLVED_CONTACTS,
] as const;

function bitOf(ability: (typeof ABILITIES)[number]): number {
  return 1 << ABILITIES.indexOf(ability);
}

export const PAUSES: number = bitOf("pausesAllBut");
export const HAS_SPACE: number = bitOf("space");
export const IS_SWEPT: number = bitOf("isSwept");
export const IS_CAMERA: number = bitOf("viewpoint");
export const CHOOSES: number = bitOf("choose");
export const HAS_SECRETS: number = bitOf("seenBy");
export const IS_SOLVED: number = bitOf(SOLVED_CONTACTS);
export const IS_BODY: number = 1 << ABILITIES.length;
/** For a body that touches as anything but a circle where it stands. */
export const IS_SHAPED: number = IS_BODY << 1;

/** What the engine needs to know about a class, worked out once and not for every flyer. */
export interface KindInfo {
  readonly name: string;
  readonly index: number;
  readonly create: new () => Flyer;
  /** The bits above. */
  readonly traits: number;
  readonly isBody: boolean;
  readonly outline: Outline;
}

/** A game's classes, by save name and by constructor. */
export class Kinds {
  readonly all: readonly KindInfo[];
  /** The traits that any of them has. */
  readonly traits: number;
  readonly #byClass: Map<unknown, KindInfo>;
  readonly #byName: Map<string, KindInfo>;

  constructor(classes: Readonly<Record<string, new () => Flyer>>) {
    this.all = Object.entries(classes).map(([name, create], index) => study(name, create, index));
    this.traits = this.all.reduce((bits, { traits }) => bits | traits, 0);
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
  const has = (method: PropertyKey): boolean => typeof Reflect.get(sample, method) === "function";
  const isBody = sample instanceof Body;
  const outline = outlineTypeOf(sample);
  let traits = ABILITIES.reduce((bits, each) => (has(each) ? bits | bitOf(each) : bits), 0);
  if (!has("choices")) traits &= ~CHOOSES;
  if (isBody) traits |= outline !== "circle" || traits & IS_SWEPT ? IS_BODY | IS_SHAPED : IS_BODY;
  return { name, index, create, traits, isBody, outline };
}
