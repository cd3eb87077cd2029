import type { Input, Point, Scene, World } from "@cosmic/core";
import { Pause } from "@cosmic/core/internal";
import { type Action, controlsOfType, type Way } from "./actions.ts";
import type { ChoicePicker } from "./choice-picker.ts";
import { Controller } from "./controller.ts";
import { DialSetting, Dials } from "./dials.ts";
import { Hint } from "./hint.ts";
import type { KeyBindings } from "./key-bindings.ts";
import { meaningOf, type Press } from "./press.ts";
import { hasTurnButton } from "./turn-keys.ts";
import { type Turn, TurnQueue } from "./turn-queue.ts";

/** What the people are looking at, and where they are pointing. */
export interface Sight {
  readonly scene: Scene | undefined;
  /** Where the pointer is, in the scene's units. */
  readonly pointer: Point | undefined;
  toWorld(point: Point): Point;
  /** The time in milliseconds. */
  now(): number;
}

/** Decides whose each press is and what it is for, during one game, and gives each person's input. */
export class InputRouter {
  readonly controllers: readonly Controller[];
  readonly dials: Dials;
  readonly hint = new Hint();
  /** Set from outside, so that only games with a `choice` control download it. */
  picker: ChoicePicker | undefined;
  readonly #turns = new TurnQueue();
  readonly #pointerNames: readonly string[];
  readonly #choiceName: string | undefined;
  /** Each player's pick, until a step reads it. */
  readonly #picks = new Map<number, string>();
  /** The click that is being held down for play, if one is. */
  #heldClick: string | undefined;
  /** The key that has worked a modal, and must not repeat into the play that follows. */
  #spentKey: string | undefined;

  constructor(
    public world: World,
    players: readonly number[],
    bindings: KeyBindings,
    readonly sight: Sight,
  ) {
    const people = players.length;
    this.controllers = players.map(
      (player, person) => new Controller(world, bindings, player, { person, people }),
    );
    const dials = controlsOfType(world, "dial");
    this.dials = new Dials(
      players.flatMap((player) => dials.map(([name, dial]) => new DialSetting(player, name, dial))),
    );
    this.#pointerNames = controlsOfType(world, "pointer").map(([name]) => name);
    this.#choiceName = controlsOfType(world, "choice")[0]?.[0];
  }

  get hasChoices(): boolean {
    return this.#choiceName !== undefined;
  }

  get isModal(): boolean {
    return !!Pause.of(this.world.simulation.table);
  }

  get takesTurns(): boolean {
    return this.world.rate === "turns";
  }

  /** Says whether the press was used. */
  press(press: Press, now: number): boolean {
    const { device, code, source, controller, isRepeat } = press;
    const candidates = controller ? [controller] : this.controllers;
    const bound = new Map(candidates.map((each) => [each, each.actionsFor(device, code)]));
    const owner = candidates.find((each) => bound.get(each)?.[0]);
    const meaning = meaningOf(press);
    if (isRepeat && source === this.#spentKey) return true;
    const isForButton = this.picker?.pressButton(press, owner);
    const isConfirming = meaning === "Enter" && this.isModal && !!this.picker?.controller;
    if (!isRepeat) this.#spentKey = isForButton || isConfirming ? source : undefined;
    if (isForButton) return true;

    // With choices and a dial both in use, the dial keeps Left and Right.
    const isForDial = this.#hasDials && /^Arrow(Left|Right)$/.test(meaning) && !this.isModal;
    const isForChoices = !isForDial && !!this.picker?.press(press, owner);
    // A direction that moves the focus still steers, unless that would spend a turn in a menu.
    if (isForChoices && (!owner || meaning === "Enter" || this.#isInTurnMenu)) return true;
    if (!owner) return this.#workTurnPanel(press, now);
    // A held key takes one turn after another, and never runs ahead of them.
    if (isRepeat && this.takesTurns && !this.#turns.isEmpty) return true;
    for (const [each, actions] of bound) for (const { id } of actions) each.latch.press(id, source);
    this.#afterAction();
    return true;
  }

  /** Presses actions directly, as an on-screen button does. `at` is where a click was made. */
  act(controller: Controller, actions: readonly Action[], source: string, at?: Point): void {
    for (const { id } of actions) controller.latch.press(id, source, at);
    if (actions.length > 0) this.#afterAction();
  }

  /** A gamepad's stick has been pushed some way, and works these actions. */
  flick(controller: Controller, way: Way, actions: readonly Action[], source: string): void {
    this.picker?.move(controller, way);
    if (this.takesTurns && !this.#isInTurnMenu) this.act(controller, actions, source);
  }

  /** The main button has gone down where the pointer is. It belongs to the first person. */
  click(source: string): void {
    const [controller] = this.controllers;
    const actions = controller?.actions.filter(({ binding }) => binding.click) ?? [];
    if (this.picker?.click(actions.length > 0)) return;
    if (actions.length > 0) this.#heldClick = source;
    if (controller) this.act(controller, actions, source, this.#aim ?? undefined);
  }

  pick({ player }: Controller, id: string): void {
    if (!this.#picks.has(player)) this.#picks.set(player, id);
    this.callTurn();
  }

  /** Queues a turn with the controls as they stand. In real time it does nothing. */
  callTurn(): void {
    if (!this.takesTurns) return;
    this.#turns.add(
      new Map(this.controllers.map((controller) => [controller.player, this.#inputOf(controller)])),
    );
    this.dials.endTyping();
    // Where each action is a move, a key that is still down must not join the next one.
    if (!this.#hasDials) for (const { latch } of this.controllers) latch.clear();
  }

  isReady(): boolean {
    this.#turns.dropWhile((turn) => this.#picksWhatIsGone(turn));
    if (!this.takesTurns || !this.#turns.isEmpty) return true;
    const hasChoices = ({ player }: Controller): boolean => this.world.choices(player).length > 0;
    return !hasTurnButton(this.world) && !this.controllers.some(hasChoices);
  }

  read(player: number): Input {
    if (this.#heldClick) this.picker?.guard.noteHammering();
    const controller = this.controllers.find((each) => each.player === player);
    return this.#turns.take(player) ?? (controller ? this.#inputOf(controller) : {});
  }

  release(source: string): void {
    if (source === this.#heldClick) this.#heldClick = undefined;
    if (source === this.#spentKey) this.#spentKey = undefined;
    for (const controller of this.controllers) controller.release(source);
  }

  forgetTaps(): void {
    for (const { latch } of this.controllers) latch.forgetTaps();
  }

  releaseAll(): void {
    for (const controller of this.controllers) controller.releaseAll();
    this.#picks.clear();
  }

  get #hasDials(): boolean {
    return this.dials.settings.length > 0;
  }

  get #isInTurnMenu(): boolean {
    return this.takesTurns && !!this.picker?.controller && this.isModal;
  }

  get #aim(): Point | null {
    const { pointer } = this.sight;
    return pointer ? this.sight.toWorld(pointer) : null;
  }

  /** With no dial to set first, any action is a move. */
  #afterAction(): void {
    if (!this.#hasDials) this.callTurn();
  }

  /** Keys that the game leaves free work the dials, ask for a hint, and call a turn. */
  #workTurnPanel(press: Press, now: number): boolean {
    const meaning = meaningOf(press);
    if (meaning === "KeyH") return this.hint.ask(this.world);
    if (meaning !== "Enter") return this.dials.press(meaning, now, press.controller?.player);
    if (!press.isRepeat && hasTurnButton(this.world)) this.callTurn();
    return this.takesTurns;
  }

  #inputOf(controller: Controller): Input {
    const { player, place } = controller;
    const { input, clickedAt } = controller.read();
    const rest: Record<string, Input[string]> = this.dials.valuesOf(player);
    for (const name of this.#pointerNames) {
      rest[name] = place.person === 0 ? (clickedAt ?? this.#aim) : null;
    }
    if (this.#choiceName !== undefined) rest[this.#choiceName] = this.#picks.get(player) ?? null;
    this.#picks.delete(player);
    return { ...input, ...rest };
  }

  /** The second half of a double click must not spend a turn on a choice that the first took. */
  #picksWhatIsGone(turn: Turn): boolean {
    const name = this.#choiceName;
    return [...turn].some(([player, input]) => {
      const picked = name === undefined ? null : input[name];
      const pickedId = typeof picked === "string" && picked.split("\n")[0];
      return picked !== null && !this.world.choices(player).some(({ id }) => id === pickedId);
    });
  }
}
