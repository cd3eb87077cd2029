import type { Game, Point } from "@cosmic/core";
import { type Action, actionsOf } from "../../input/actions.ts";
import { ChoicePicker } from "../../input/choice-picker.ts";
import type { InputDevices } from "../../input/input-devices.ts";
import type { InputRouter } from "../../input/input-router.ts";
import { ListScroller } from "../../input/list-scroller.ts";
import { commandKeyOf } from "../tty/command-key.ts";
import type { KeyReport, MouseReport, Report } from "../tty/decoder.ts";
import { codeOf } from "../tty/key-codes.ts";
import { choiceLines, pickByNumber } from "./choice-list.ts";
import { HeldKeys } from "./held-keys.ts";
import { dialReadings, keyHelp } from "./key-help.ts";
import { typeInto } from "./text-line.ts";

const MOUSE = "mouse";
const DOUBTFUL_KEY = "doubtful key";

/**
 * How far an axis or a stick leans while its key is in doubt. A hold then never stalls as it waits
 * for the first repeat, and a tap still moves little.
 */
const GLIDE = 0.2;
/** How far one notch of the wheel scrolls a list, as a share of the picture's height. */
const WHEEL_SHARE = 0.1;

/** A key that the game has no use for. */
export interface Command {
  /** A character in lower case, a name such as `"Enter"`, or a chord such as `"Ctrl-C"`. */
  readonly key: string;
  /** The US key with that character or name, as in `KeyboardEvent.code`, or `""` for a chord. */
  readonly code: string;
  /** What it types, or `""`. */
  readonly text: string;
  readonly withShift: boolean;
  readonly isRepeat: boolean;
}

/** What the keyboard and the mouse need of the host. */
export interface TerminalInputOptions {
  /** The place in the scene that a cell shows. */
  pointAt(column: number, row: number): Point | undefined;
  isPlaying(): boolean;
  onCommand(command: Command): void;
}

/** A terminal that reports the mouse no longer selects text with it, so only these games ask. */
export function wantsMouse({ controls }: Game): boolean {
  const isPointed = Object.values(controls).some(
    ({ type }) => type === "pointer" || type === "choice",
  );
  return isPointed || actionsOf(Object.entries(controls)).some(({ binding }) => binding.click);
}

/** Connects a terminal to the people who play. A game's keys go by position, the rest by character. */
export class TerminalInput {
  readonly #devices: InputDevices;
  readonly #options: TerminalInputOptions;
  readonly #held: HeldKeys;

  constructor(devices: InputDevices, options: TerminalInputOptions) {
    this.#devices = devices;
    this.#options = options;
    devices.Picker = ChoicePicker;
    devices.scroller = new ListScroller(devices);
    this.#held = new HeldKeys({
      press: (code) => devices.hold(code),
      release: (code) => devices.release(code),
    });
  }

  /** The dials' readings, and the hint. */
  get status(): string[] {
    const { router, hint } = this.#devices;
    return [...(router ? dialReadings(router) : []), ...(hint ? [hint] : [])];
  }

  /** The choices on offer, as numbered lines. */
  get choices(): string[] {
    return this.#devices.router ? choiceLines(this.#devices.router) : [];
  }

  /** Phrases of key help, in a row for each person. */
  get help(): string[][] {
    return this.#devices.router ? keyHelp(this.#devices.router) : [];
  }

  hear(report: Report): void {
    if (report.type === "protocol") this.#held.reportsReleases = report.reportsReleases;
    else if (report.type === "blur") this.releaseAll();
    else if (report.type === "mouse") this.#hearMouse(report);
    else this.#hearKey(report);
  }

  /** Call it once a frame, before any step. */
  tick(): void {
    const now = performance.now();
    const { router } = this.#devices;
    this.#held.expire(now);
    if (!router || router.takesTurns) return;
    const code = this.#options.isPlaying() ? this.#held.doubtful(now) : undefined;
    for (const controller of router.controllers) {
      const actions = code ? controller.actionsFor("keys", code) : [];
      controller.lean(DOUBTFUL_KEY, Object.fromEntries(actions.flatMap(glideOf)));
    }
  }

  releaseAll(): void {
    this.#held.releaseAll();
    this.#devices.letGo();
  }

  #hearMouse({ column, row, button, wheel }: MouseReport): void {
    const devices = this.#devices;
    const at = this.#options.pointAt(column, row);
    if (at) devices.point(at);
    const notch = WHEEL_SHARE * (devices.scene?.height ?? 0);
    if (wheel && this.#options.isPlaying()) devices.scroller?.wheel({ x: 0, y: wheel * notch });
    if (button === "release") devices.release(MOUSE);
    if (button !== "press") return;
    devices.hold(MOUSE);
    if (this.#options.isPlaying()) devices.click(MOUSE);
  }

  #hearKey(report: KeyReport): void {
    const { type, text, withShift, withControl, withAlt } = report;
    const isRepeat = this.#held.hear(report, performance.now());
    if (type === "release") return;
    const key = commandKeyOf(report);
    const isForHost = withControl && /^[cl]$/.test(key);
    const picker = this.#options.isPlaying() ? this.#devices.router?.picker : undefined;
    if (picker?.entry && !isForHost) {
      typeInto(picker, report, key, isRepeat);
      return;
    }
    if (key === "Escape" && !isRepeat && picker?.back()) return;
    const isKept = key === "Escape" || isForHost;
    if (!isKept && this.#options.isPlaying() && this.#play(report, key, isRepeat)) return;
    if (withAlt || /^(|(Shift|Control|Alt)(Left|Right))$/.test(key)) return;
    const command = withControl
      ? { key: `Ctrl-${text ? key.toUpperCase() : key}`, code: "", text: "" }
      : { key, code: text ? codeOf(key) : key, text };
    this.#options.onCommand({ ...command, withShift, isRepeat });
  }

  /** Says whether the game, its dials or its choices used the key. */
  #play(report: KeyReport, key: string, isRepeat: boolean): boolean {
    const devices = this.#devices;
    const { router } = devices;
    const { code: source, text, withShift, withControl, withAlt } = report;
    const press = (code: string): boolean =>
      devices.press({ device: "keys", code, source, isRepeat, withShift });
    if (devices.uses(source)) return press(source);
    const code = text ? codeOf(key) : key;
    // On AZERTY the letter W is not where the game's W is, and must not work it.
    if (!router || withControl || withAlt || devices.uses(code)) return false;
    return (!isRepeat && picksByDigit(router, key)) || press(code) || tabsToDial(router, key);
  }
}

/** Digits are a dial's if there is one, unless the choices are modal. */
function picksByDigit(router: InputRouter, key: string): boolean {
  const isFree = !router.dials.chosen || router.isModal;
  return isFree && /^[1-9]$/.test(key) && pickByNumber(router, Number(key));
}

function tabsToDial({ dials }: InputRouter, key: string): boolean {
  if (key !== "Tab" || !dials.chosen) return false;
  dials.chooseNext();
  return true;
}

function glideOf({ name, control, push }: Action): [string, number | Point][] {
  if (control.type === "axis") return [[name, GLIDE * push.x]];
  return control.type === "stick" ? [[name, { x: GLIDE * push.x, y: GLIDE * push.y }]] : [];
}
