import type { Choice, Point, Scene } from "@cosmic/core";
import { hotspotAt } from "@cosmic/render";
import type { Way } from "./actions.ts";
import { ChoiceFocus } from "./choice-focus.ts";
import type { Controller } from "./controller.ts";
import { type GuardContext, PickGuard } from "./pick-guard.ts";
import { meaningOf, type Press } from "./press.ts";
import { TextEntry } from "./text-entry.ts";
import { wayOfPress } from "./way-of-press.ts";

/** What a picker needs of the game in play. */
export interface PickerContext extends GuardContext {
  readonly controllers: readonly Controller[];
  readonly sight: {
    readonly scene: Scene | undefined;
    readonly pointer: Point | undefined;
    now(): number;
  };
  pick(controller: Controller, id: string): void;
}

/**
 * Turns keys, gamepads and the pointer into picks among a game's choices.
 *
 * Under a modal flyer the choices have every key. Otherwise play goes on beside them, so a key
 * that fires does not also confirm.
 */
export class ChoicePicker {
  readonly guard: PickGuard;
  /** Whether the pointer gave the focus, and not a key or a gamepad. */
  isPointing = false;
  readonly #context: PickerContext;
  readonly #focuses: ReadonlyMap<Controller, ChoiceFocus>;
  /** Whoever last moved their focus. */
  #latest: Controller | undefined;
  #entry: TextEntry | undefined;
  /** The key that last moved the focus under a modal. It alone may repeat. */
  #steering: string | undefined;

  /** @param earlier That of the game before, so that a double press does not reach into this one. */
  constructor(context: PickerContext, earlier?: ChoicePicker) {
    this.#context = context;
    this.guard = new PickGuard(context, earlier?.guard);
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
      const focused = this.#focuses.get(controller)?.among(this.#focusableBy(controller));
      shown ??= focused;
    }
    if (shown === undefined) this.isPointing = false;
    return shown;
  }

  /** The words that the choices answer, such as a line of dialogue. */
  get prompt(): string {
    const { controller } = this;
    return controller ? this.#context.world.prompt(controller.player) : "";
  }

  /** The text that is being typed, for as long as its choice is on offer. */
  get entry(): TextEntry | undefined {
    const entry = this.#entry;
    if (entry && !this.#find(entry.controller, entry.choice.id)) this.#entry = undefined;
    return this.#entry;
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
    const controller = this.#byPriority.find((each) => this.#find(each, id));
    return controller && { controller, id };
  }

  /** Moves the focus to the choice under the pointer. */
  hover(): void {
    const target = this.pointedAt;
    if (!target) return;
    this.#focusOf(target.controller).moveTo(target.id);
    this.isPointing = true;
  }

  focusOn(id: string): void {
    const controller = this.#byPriority.find((each) => this.#find(each, id));
    if (controller) this.#focusOf(controller).moveTo(id);
  }

  /** Says whether the click was for a choice. `isBound` is whether the game uses clicks too. */
  click(isBound: boolean): boolean {
    const { guard, pointedAt: target } = this;
    const { isModal, sight } = this.#context;
    const { scene, pointer = { x: 0, y: 0 } } = sight;
    if (this.entry) return true;
    const isAccident = isBound && isModal && guard.isHammered;
    if (target && this.#find(target.controller, target.id)?.role !== "next") {
      const isDouble = guard.isDoubleClick(pointer, scene?.width ?? 0);
      if (!isAccident && !isDouble) this.pick(target.controller, target.id);
      return true;
    }
    guard.noteClick(pointer);
    if (isAccident && this.controller) return true;
    if ((target || isModal || !isBound) && this.pickRole("next")) return true;
    if (isBound) guard.noteHammering();
    return false;
  }

  /** Picks the newest choice with a role, and says whether there is one. */
  pickRole(role: Choice["role"], among: readonly Controller[] = this.#byPriority): boolean {
    for (const controller of among) {
      const choice = this.offerTo(controller).findLast((each) => each.role === role);
      if (choice) this.pick(controller, choice.id);
      if (choice) return true;
    }
    return false;
  }

  /** Escape, or a gamepad's B: closes the text field or else a panel, and says whether it did. */
  back(controller?: Controller): boolean {
    if (!this.entry) return this.pickRole("back", controller && [controller]);
    this.cancelEntry();
    return true;
  }

  /**
   * Works a choice with one of the game's own buttons, or with a gamepad's B, and says whether the
   * game must not have the press too.
   */
  pressButton(press: Press, owner: Controller | undefined): boolean {
    const { isModal } = this.#context;
    const isBack = press.device === "pad" && (press.code === "B" || press.code === "Back");
    if (isBack && (isModal || !owner) && this.back(press.controller)) return true;
    if (!owner || meaningOf(press) === "Enter") return false;
    const first = owner.actions.find(({ control }) => control.type === "button");
    const own = owner.actionsFor(press.device, press.code);
    const isFirst = !!first && own.includes(first);
    const isButton = own.some(({ control }) => control.type === "button");
    if (!isModal) {
      if (isFirst && !press.isRepeat) this.pickRole("next", [owner]);
      if (isFirst) this.guard.noteHammering();
      return false;
    }
    if (this.offerTo(owner).length === 0) return false;
    // While there is only reading to do, any button goes on. Otherwise the first one confirms.
    const isReading = this.#focusableBy(owner).every(({ role }) => role === "next");
    if (isReading ? !isButton : !isFirst || wayOfPress(press, owner)) return false;
    if (!press.isRepeat && !this.guard.isHammered) this.#confirm(owner);
    return true;
  }

  /** Says whether the press was used. `owner` is the person who has it bound, if anyone has. */
  press(press: Press, owner: Controller | undefined): boolean {
    const meaning = meaningOf(press);
    if (!press.isRepeat || !this.#context.isModal) this.#steering = undefined;
    // Enter and Space confirm for whoever is choosing, even if another person fires with them.
    const isShared = meaning === "Enter" && !(owner && this.offerTo(owner)[0]);
    const controller =
      press.controller ?? (isShared ? this.controller : (owner ?? this.controller));
    const offer = controller ? this.#focusableBy(controller) : [];
    if (meaning === "Enter" && owner && !(this.#context.isModal && offer.length > 0)) {
      if (!press.isRepeat) this.pickRole("next", [owner]);
      this.guard.noteHammering();
      return false;
    }
    const way = controller && wayOfPress(press, controller);
    if (!controller || offer.length === 0) return false;
    if (meaning === "Enter") {
      if (!press.isRepeat && !(owner && this.guard.isHammered)) this.#confirm(controller);
      return true;
    }
    if (meaning === "Tab" && !owner)
      this.#focusOf(controller).cycle(offer, press.withShift ? -1 : 1);
    else if (!way) return false;
    // A key that was being held to walk must not run along the menu that interrupts it.
    else if (!owner || !press.isRepeat || this.#steering === press.source) {
      this.#steering = this.#context.isModal ? press.source : undefined;
      this.move(controller, way, press.isRepeat);
    }
    return true;
  }

  /** Picks a choice, or begins the typing that it asks for. */
  pick(controller: Controller, id: string): void {
    const choice = this.#find(controller, id);
    if (!choice || !this.guard.admits(controller, choice, this.offerTo(controller))) return;
    if (choice.entry) this.#entry = new TextEntry(controller, choice);
    else this.#context.pick(controller, id);
  }

  submitEntry(): void {
    const { entry } = this;
    this.#entry = undefined;
    if (entry) this.#context.pick(entry.controller, entry.pick);
  }

  cancelEntry(): void {
    this.#entry = undefined;
  }

  /** A direction that is held down stops at the end, where a fresh press goes round. */
  move(controller: Controller, way: Way, isHeld = false): void {
    const offer = this.#focusableBy(controller);
    const { scene = {} } = this.#context.sight;
    if (offer.length > 0) this.#focusOf(controller).move(offer, way, scene, !isHeld);
  }

  #confirm(controller: Controller): void {
    const id = this.#focusOf(controller).among(this.#focusableBy(controller));
    // A gamepad cannot type, but it can accept what the field holds.
    if (this.entry) this.submitEntry();
    else if (id !== undefined) this.pick(controller, id);
  }

  /**
   * A "back" that has only "next" beside it, or has no others, is such as a cut-scene's Skip. It
   * takes no focus, so that someone who keeps pressing Enter does not pick it.
   */
  #focusableBy(controller: Controller): readonly Choice[] {
    const offer = this.offerTo(controller);
    return offer.every(({ role }) => role) ? offer.filter(({ role }) => role === "next") : offer;
  }

  #find(controller: Controller, id: string): Choice | undefined {
    return this.offerTo(controller).findLast((choice) => choice.id === id);
  }

  get #byPriority(): readonly Controller[] {
    const { controllers } = this.#context;
    return this.#latest ? [this.#latest, ...controllers] : controllers;
  }

  #focusOf(controller: Controller): ChoiceFocus {
    this.#latest = controller;
    this.isPointing = false;
    return this.#focuses.get(controller) as ChoiceFocus;
  }
}
