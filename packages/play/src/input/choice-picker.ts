import { type Choice, Modal, type World } from "@cosmic/core";
import type { Hotspot } from "@cosmic/render";
import { WAYS, type Way, wayOf } from "./actions.ts";
import { ChoiceFocus } from "./choice-focus.ts";
import type { Person } from "./person.ts";
import { meaningOf, type Press } from "./press.ts";

/** A key that was firing when a menu appeared cannot pick from it until this long afterwards. */
const HAMMER_SECONDS = 0.4;

/** What a picker needs of the game in play. */
export interface PickerContext {
  readonly world: World;
  readonly persons: readonly Person[];
  readonly hotspots: readonly Hotspot[];
  pick(person: Person, id: string): void;
}

/**
 * Turns keys, gamepads and the pointer into picks among a game's choices.
 *
 * Under a modal flyer the choices have every key. Otherwise play goes on beside them, so a key
 * that fires does not also confirm.
 */
export class ChoicePicker {
  readonly #context: PickerContext;
  readonly #focuses: ReadonlyMap<Person, ChoiceFocus>;
  /** Whoever last moved their focus. */
  #latest: Person | undefined;
  #hammeredAt = Number.NEGATIVE_INFINITY;

  constructor(context: PickerContext) {
    this.#context = context;
    this.#focuses = new Map(context.persons.map((person) => [person, new ChoiceFocus()]));
  }

  /** The person whose focus is shown, and who has the keys that are nobody's own. */
  get person(): Person | undefined {
    return this.#byPriority.find((person) => this.offerTo(person).length > 0);
  }

  /** The id to draw as focused. */
  get focus(): string | undefined {
    let shown: string | undefined;
    // Everyone's is brought up to date, so that each new offer begins on its first choice.
    for (const person of this.#byPriority) {
      const focused = this.#focuses.get(person)?.among(this.offerTo(person));
      shown ??= focused;
    }
    return shown;
  }

  offerTo({ player }: Person): readonly Choice[] {
    const { world } = this.#context;
    return world.ending ? [] : world.choices(player);
  }

  /** Moves the focus to the choice under the pointer. Says whose it is, if it is on offer. */
  hover(id: string | undefined): Person | undefined {
    if (id === undefined) return undefined;
    const person = this.#byPriority.find((each) => this.offerTo(each).some((c) => c.id === id));
    if (person) this.#focusOf(person).moveTo(id);
    return person;
  }

  /** Says whether the click was on a choice. `isBound` is whether the game uses clicks too. */
  click(id: string | undefined, isBound: boolean): boolean {
    const person = this.hover(id);
    if (person && id !== undefined) {
      if (!(isBound && this.#isModal && this.#isHammered)) this.#context.pick(person, id);
    } else if (isBound) this.#noteHammering();
    return !!person;
  }

  /** Says whether the press was used. `owner` is the person who has it bound, if anyone has. */
  press(press: Press, owner: Person | undefined): boolean {
    const meaning = meaningOf(press);
    // Enter and Space confirm for whoever is choosing, even if another person fires with them.
    const isShared = meaning === "Enter" && !(owner && this.offerTo(owner)[0]);
    const person = press.person ?? (isShared ? this.person : (owner ?? this.person));
    const offer = person ? this.offerTo(person) : [];
    if (meaning === "Enter" && owner && !(this.#isModal && offer.length > 0)) {
      this.#noteHammering();
      return false;
    }
    if (!person || offer.length === 0) return false;
    if (meaning === "Enter") {
      const id = this.#focusOf(person).among(offer);
      const isMeant = !press.isRepeat && !(owner && this.#isHammered);
      if (isMeant && id !== undefined) this.#context.pick(person, id);
      return true;
    }
    const way = wayOfPress(press, person);
    if (meaning === "Tab" && !owner) this.#focusOf(person).cycle(offer, press.withShift ? -1 : 1);
    else if (!way) return false;
    // A key that was being held to walk must not run along the menu that interrupts it.
    else if (!(owner && press.isRepeat)) this.move(person, way);
    return true;
  }

  move(person: Person, way: Way): void {
    const offer = this.offerTo(person);
    if (offer.length > 0) this.#focusOf(person).move(offer, way, this.#context.hotspots);
  }

  get #byPriority(): readonly Person[] {
    const { persons } = this.#context;
    return this.#latest ? [this.#latest, ...persons] : persons;
  }

  get #isModal(): boolean {
    return isModal(this.#context.world);
  }

  get #isHammered(): boolean {
    const { time, rate } = this.#context.world;
    return rate !== "turns" && time - this.#hammeredAt < HAMMER_SECONDS;
  }

  #noteHammering(): void {
    if (!this.#isModal) this.#hammeredAt = this.#context.world.time;
  }

  #focusOf(person: Person): ChoiceFocus {
    this.#latest = person;
    return this.#focuses.get(person) as ChoiceFocus;
  }
}

export function isModal(world: World): boolean {
  return !!world.first(Modal);
}

/** The arrows point their own way, and so does whatever a person steers with, such as WASD. */
function wayOfPress(press: Press, person: Person): Way | undefined {
  const arrow = WAYS.find((way) => meaningOf(press) === `Arrow${way}`);
  if (arrow || press.device === "pad") return arrow;
  return person.actionsFor(press.device, press.code).map(wayOf).find(Boolean);
}
