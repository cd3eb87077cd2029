import type { Input, Point, Scene, SceneOptions, Viewer, World } from "@cosmic/core";
import type { Device } from "./bindings.ts";
import type { ChoicePicker } from "./choice-picker.ts";
import { Hammering } from "./hammering.ts";
import { InputRouter, type Sight } from "./input-router.ts";
import type { KeyBindings } from "./key-bindings.ts";
import type { ListScroller } from "./list-scroller.ts";
import type { Press } from "./press.ts";

/** This machine's keyboard, pointer, touches and gamepads. A host reports to it, and the session reads it. */
export class InputDevices implements Sight {
  /** Replaced for each game, and absent while nobody is playing. */
  router: InputRouter | undefined;
  /** A host supplies this class before seating anyone at a game that has choices. */
  Picker: typeof ChoicePicker | undefined;
  /** A host supplies it by the time that a list is drawn. */
  scroller: ListScroller | undefined;
  /** How many times a list has been scrolled, each of which needs a new picture. */
  scrollCount = 0;
  scene: Scene | undefined;
  pointer: Point | undefined;
  #viewer: Viewer | undefined;
  readonly #down = new Set<string>();
  readonly #hammering = new Hammering();
  readonly now: () => number;

  /** @param now The time in milliseconds, to tell a number's digits from two numbers. */
  constructor(
    readonly bindings: KeyBindings,
    now: () => number = () => performance.now(),
  ) {
    this.now = now;
  }

  /** Whether any key, button or finger is down, in a menu as well as in play. */
  get isAnyHeld(): boolean {
    return this.#down.size > 0;
  }

  /** The choice to draw as focused, and how it came to be. */
  get attention(): Pick<SceneOptions, "focus" | "isPointing"> {
    const picker = this.router?.picker;
    return { focus: picker?.focus, isPointing: picker?.isPointing };
  }

  /** The game's advice, or nothing until it is asked for. */
  get hint(): string {
    return this.router?.hint.textFor(this.router.world) ?? "";
  }

  /** Gives the controls to the people in some of a world's seats, and takes them from any others. */
  seat(world: World, players: readonly number[]): void {
    const router = new InputRouter(world, players, this.bindings, this);
    if (router.hasChoices && this.Picker)
      router.picker = new this.Picker(router, this.router?.picker);
    this.router = players.length > 0 ? router : undefined;
  }

  /** Whether a turn is waiting to be taken. Always true in real time. */
  isReady(world: World): boolean {
    return this.#routerFor(world)?.isReady() ?? true;
  }

  /** A seated player's input for the step that `world` is about to take. Asked once a step. */
  read(player: number, world: World): Input {
    return this.#routerFor(world)?.read(player) ?? {};
  }

  /** Forgets taps that no step has read. What is held stays held. */
  forgetTaps(): void {
    this.router?.forgetTaps();
  }

  /** Lets go of everything, and forgets taps that no step has read. Turns that were called still wait. */
  releaseAll(): void {
    this.scroller?.cancel();
    this.router?.releaseAll();
  }

  /** Takes note of the picture that is being shown, for aiming and for choices. */
  see(scene: Scene, viewer: Viewer): void {
    this.scene = scene;
    this.#viewer = viewer;
  }

  scroll(id: string, by: number): void {
    this.#viewer?.scroll(id, by);
    this.scrollCount++;
  }

  toWorld(point: Point): Point {
    const { x, y } = this.#viewer?.toWorld(point) ?? point;
    return { x, y };
  }

  /** Whether a key is one of the game's own, which a host must then leave alone. */
  uses(code: string): boolean {
    return !!this.router?.controllers.some(
      (controller) => controller.actionsFor("keys", code).length > 0,
    );
  }

  /** Notes that something is down, whether or not it is meant for the game. */
  hold(source: string): void {
    this.#down.add(source);
  }

  /** Gives a press to the game, and says whether it was used. */
  press(press: Press): boolean {
    this.noteHammering(press.device, press.code);
    return !!(this.scroller?.press(press) || this.router?.press(press, this.now()));
  }

  /** Begins a run of presses, or carries one on. */
  noteHammering(device: Device, code: string): void {
    this.#hammering.note(`${device} ${code}`, this.now());
  }

  /** Notes a press in a menu, and says whether it only carries on a run that began during play. */
  isHammered(device: Device, code: string): boolean {
    return this.#hammering.continues(`${device} ${code}`, this.now());
  }

  /** Gives a game in real time the keys that are still down, but not one that worked its menu. */
  pressHeldKeys(isAfterMenu = true): void {
    const codes = [...this.#down];
    if (isAfterMenu && /^(Space|(Numpad)?Enter)$/.test(codes.at(-1) ?? "")) codes.pop();
    const { router } = this;
    if (!router || router.takesTurns) return;
    for (const controller of router.controllers) {
      for (const code of codes) router.act(controller, controller.actionsFor("keys", code), code);
    }
  }

  /** The pointer has moved to a place in the scene. */
  point(at: Point): void {
    const { router, pointer } = this;
    this.pointer = at;
    if (this.scroller?.drag(at)) return;
    // A mouse that lies still on one choice must not take the focus back from the keys.
    if (at.x !== pointer?.x || at.y !== pointer.y) router?.picker?.hover();
  }

  /** The main button has gone down. On a list, it is a click only if it is lifted without a drag. */
  click(source: string): void {
    if (!this.scroller?.grab(source)) this.router?.click(source);
  }

  release(source: string): void {
    if (this.scroller?.drop(source)) this.router?.click(source);
    this.#down.delete(source);
    this.router?.release(source);
  }

  /** For when releases will go unreported, as after the focus is lost. Unread taps still count. */
  letGo(): void {
    this.scroller?.cancel();
    for (const source of this.#down) this.release(source);
  }

  /** Online, the world that is played is replaced whenever a prediction is corrected. */
  #routerFor(world: World): InputRouter | undefined {
    if (this.router) this.router.world = world;
    return this.router;
  }
}
