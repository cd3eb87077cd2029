import type { Choice, Point, Scene, World } from "@cosmic/core";
import { Pause } from "@cosmic/core/internal";
import { hotspotAt } from "@cosmic/render";
import { WAYS, type Way, wayOf } from "./actions.ts";
import { ChoiceFocus } from "./choice-focus.ts";
import type { Controller } from "./controller.ts";
import { meaningOf, type Press } from "./press.ts";

/** A key that was firing when a menu appeared cannot pick from it until this long afterwards. */
const HAMMER_SECONDS = 0.4;
/** A second pick this soon is a double press, if it would go to a modal that the first uncovered. */
const DOUBLE_SECONDS = 0.25;

/** What a picker needs of the game in play. */
export interface PickerContext {
  readonly world: World;
  readonly controllers: readonly Controller[];
  readonly isModal: boolean;
  readonly sight: { readonly scene: Scene | undefined; readonly pointer: Point | undefined };
  pick(controller: Controller, id: string): void;
}

/**
 * Turns keys, gamepads and the pointer into picks among a game's choices.
 *
 * Under a modal flyer the choices have every key. Otherwise play goes on beside them, so a key
 * that fires does not also confirm.
 */
export class ChoicePicker {
  readonly #context: PickerContext;
  readonly #focuses: ReadonlyMap<Controller, ChoiceFocus>;
  /** Whoever last moved their focus. */
  #latest: Controller | undefined;
  #hammeredAt = Number.NEGATIVE_INFINITY;
  /** When each person last picked, and under which modal. */
  readonly #picked = new Map<Controller, { time: number; modal: number | undefined }>();

  constructor(context: PickerContext) {
    this.#context = context;
    this.#focuses = new Map(
      context.controllers.map((controller) => [controller, new ChoiceFocus()]),
    );
  }

  /** The person whose focus is shown, and who has the keys that are nobody's own. */
  get controller(): Controller | undefined {
    return this.#byPriority.find((controller) => this.offerTo(controller).length > 0);
  }

  /** The id to draw as focused. */
  get focus(): string | undefined {
    let shown: string | undefined;
    // Everyone's is brought up to date, so that each new offer begins on its first choice.
    for (const controller of this.#byPriority) {
      const focused = this.#focuses.get(controller)?.among(this.offerTo(controller));
      shown ??= focused;
    }
    return shown;
  }

  offerTo({ player }: Controller): readonly Choice[] {
    const { world } = this.#context;
    return world.ending ? [] : world.choices(player);
  }

  /** The choice under the pointer, if it is on offer, and who would pick it. */
  get pointedAt(): { readonly controller: Controller; readonly id: string } | undefined {
    const { scene, pointer } = this.#context.sight;
    const id = scene && pointer && hotspotAt(scene, pointer);
    if (id === undefined) return undefined;
    const controller = this.#byPriority.find((each) => this.offerTo(each).some((c) => c.id === id));
    return controller && { controller, id };
  }

  /** Moves the focus to the choice under the pointer. */
  hover(): void {
    const target = this.pointedAt;
    if (target) this.#focusOf(target.controller).moveTo(target.id);
  }

  /** Says whether the click was on a choice. `isBound` is whether the game uses clicks too. */
  click(isBound: boolean): boolean {
    const target = this.pointedAt;
    const isAccident = isBound && this.#isModal && this.#isHammered;
    if (target && !isAccident) this.pick(target.controller, target.id);
    if (!target && isBound) this.#noteHammering();
    return !!target;
  }

  /** Says whether the press was used. `owner` is the person who has it bound, if anyone has. */
  press(press: Press, owner: Controller | undefined): boolean {
    const meaning = meaningOf(press);
    // Enter and Space confirm for whoever is choosing, even if another person fires with them.
    const isShared = meaning === "Enter" && !(owner && this.offerTo(owner)[0]);
    const controller =
      press.controller ?? (isShared ? this.controller : (owner ?? this.controller));
    const offer = controller ? this.offerTo(controller) : [];
    if (meaning === "Enter" && owner && !(this.#isModal && offer.length > 0)) {
      this.#noteHammering();
      return false;
    }
    if (!controller || offer.length === 0) return false;
    if (meaning === "Enter") {
      const id = this.#focusOf(controller).among(offer);
      const isMeant = !press.isRepeat && !(owner && this.#isHammered);
      if (isMeant && id !== undefined) this.pick(controller, id);
      return true;
    }
    const way = wayOfPress(press, controller);
    if (meaning === "Tab" && !owner)
      this.#focusOf(controller).cycle(offer, press.withShift ? -1 : 1);
    else if (!way) return false;
    // A key that was being held to walk must not run along the menu that interrupts it.
    else if (!(owner && press.isRepeat)) this.move(controller, way);
    return true;
  }

  pick(controller: Controller, id: string): void {
    const { world } = this.#context;
    const { time, rate } = world;
    const modal = Pause.of(world.simulation.table)?.pauserId;
    const last = this.#picked.get(controller);
    const isUnseen = modal !== undefined && last && last.modal !== modal;
    if (isUnseen && rate !== "turns" && time - last.time < DOUBLE_SECONDS) return;
    this.#picked.set(controller, { time, modal });
    this.#context.pick(controller, id);
  }

  move(controller: Controller, way: Way): void {
    const offer = this.offerTo(controller);
    const hotspots = this.#context.sight.scene?.hotspots ?? [];
    if (offer.length > 0) this.#focusOf(controller).move(offer, way, hotspots);
  }

  get #byPriority(): readonly Controller[] {
    const { controllers } = this.#context;
    return this.#latest ? [this.#latest, ...controllers] : controllers;
  }

  get #isModal(): boolean {
    return this.#context.isModal;
  }

  get #isHammered(): boolean {
    const { time, rate } = this.#context.world;
    return rate !== "turns" && time - this.#hammeredAt < HAMMER_SECONDS;
  }

  #noteHammering(): void {
    if (!this.#isModal) this.#hammeredAt = this.#context.world.time;
  }

  #focusOf(controller: Controller): ChoiceFocus {
    this.#latest = controller;
    return this.#focuses.get(controller) as ChoiceFocus;
  }
}

/** The arrows point their own way, and so does whatever a person steers with, such as WASD. */
function wayOfPress(press: Press, controller: Controller): Way | undefined {
  const arrow = WAYS.find((way) => meaningOf(press) === `Arrow${way}`);
  if (arrow || press.device === "pad") return arrow;
  return controller.actionsFor(press.device, press.code).map(wayOf).find(Boolean);
}
