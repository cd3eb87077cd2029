import type { Point } from "@cosmic/math";

/** A button on a standard gamepad. Start is kept for pausing. */
export type PadButton =
  ("A" | "B" | "X" | "Y") | ("LB" | "RB" | "LT" | "RT") | ("Up" | "Down" | "Left" | "Right");

/** The keys and buttons that work one action until the player rebinds it. */
export interface Binding {
  /** Shown in the key help and on the touch button. Defaults to the control's name. */
  readonly label?: string;
  /** Keys by position, as in `KeyboardEvent.code`: `"KeyW"`, `"ArrowUp"`, `"Space"`. */
  readonly keys?: readonly string[];
  /** Replaces `keys` when several people share the keyboard: one list for each. */
  readonly keysByPlayer?: readonly (readonly string[])[];
  /** Buttons of a standard gamepad. `LT` and `RT` work an axis or a trigger gradually. */
  readonly pad?: readonly PadButton[];
  /** Whether a click or a touch on the picture works it too. */
  readonly click?: boolean;
  /** What its on-screen button shows on a touch screen, or `false` for no button. */
  readonly touch?: string | false;
}

/** What all controls can say. */
export interface ControlOptions {
  /** Offers the control only in games whose setup has these values. A list means any of them. */
  readonly when?: Readonly<
    Record<string, string | number | boolean | readonly (string | number | boolean)[]>
  >;
}

/** See {@link button}. */
export interface Button extends Binding, ControlOptions {
  /** Tells it from other controls. */
  readonly type: "button";
}

/** See {@link axis}. */
export interface Axis extends ControlOptions {
  /** Tells it from other controls. */
  readonly type: "axis";
  /** What pushes it to -1. */
  readonly negative: Binding;
  /** What pushes it to 1. */
  readonly positive: Binding;
  /** Which way a gamepad's stick works it: the left one, or the right. */
  readonly stick?: "x" | "y" | "rightX" | "rightY";
}

/** See {@link stick}. */
export interface Stick extends ControlOptions {
  /** Tells it from other controls. */
  readonly type: "stick";
  /** Shown in the key help. Defaults to the control's name. */
  readonly label?: string;
  /** The gamepad's stick that works it, and its side of a touch screen. Defaults to the left. */
  readonly side?: "left" | "right";
  /** What pushes it fully up. */
  readonly up?: Binding;
  /** What pushes it fully down. */
  readonly down?: Binding;
  /** What pushes it fully left. */
  readonly left?: Binding;
  /** What pushes it fully right. */
  readonly right?: Binding;
  /** The radius within which a real stick is at rest. Defaults to 0.2. */
  readonly deadZone?: number;
  /** `false` for no on-screen stick on a touch screen. */
  readonly touch?: boolean;
}

/** See {@link trigger}. */
export interface Trigger extends Binding, ControlOptions {
  /** Tells it from other controls. */
  readonly type: "trigger";
}

/** See {@link choice}. */
export interface ChoiceControl extends ControlOptions {
  /** Tells it from other controls. */
  readonly type: "choice";
}

/** See {@link dial}. */
export interface Dial extends ControlOptions {
  /** Tells it from other controls. */
  readonly type: "dial";
  /** Shown beside its value. Defaults to the control's name. */
  readonly label?: string;
  /** The lowest value, at which it rests. */
  readonly min: number;
  /** The highest value that the rules accept. */
  readonly max: number;
  /** The highest value that hosts offer, where `max` is too many for a slider. */
  readonly offer?: number;
}

/** See {@link pointer}. */
export interface Pointer extends ControlOptions {
  /** Tells it from other controls. */
  readonly type: "pointer";
}

/** One named action of a game. */
export type Control = Button | Axis | Dial | Pointer | Stick | Trigger | ChoiceControl;

/** A game's actions, by name. */
export type Controls = Readonly<Record<string, Control>>;

/** What a control reads as. */
export type ControlValue<C extends Control> = C extends Button
  ? boolean
  : C extends Pointer
    ? Point | null
    : C extends Stick
      ? Point
      : C extends ChoiceControl
        ? string | null
        : number;

/** The value of every control, for one player in one step. */
export type Held<C extends Controls = Controls> = {
  readonly [Name in keyof C]: ControlValue<C[Name]>;
};

/** What a keyboard, a bot or a test supplies for one player. Controls left out are at rest. */
export type Input<C extends Controls = Controls> = Partial<Held<C>>;

/**
 * A control that is down or up.
 * @example const controls = { fire: button({ keys: ["Space"], pad: ["A"] }) };
 */
export function button(options: Omit<Button, "type"> = {}): Button {
  return { type: "button", ...options };
}

/**
 * A control from -1 to 1, worked by two keys or a stick.
 * @example axis({ negative: { keys: ["KeyA"] }, positive: { keys: ["KeyD"] }, stick: "x" })
 */
export function axis(options: Omit<Axis, "type">): Axis {
  return { type: "axis", ...options };
}

/** A whole number that the player chooses, as with a slider. It rests at `min`. */
export function dial(options: Omit<Dial, "type">): Dial {
  return { type: "dial", ...options };
}

/** Where the mouse or finger is, in world coordinates, or `null` until there is one. */
export function pointer(options: ControlOptions = {}): Pointer {
  return { type: "pointer", ...options };
}

/**
 * A direction: a point no further than 1 from the origin, with y downwards.
 * @example stick({ side: "right", up: { keys: ["ArrowUp"] }, down: { keys: ["ArrowDown"] } })
 */
export function stick(options: Omit<Stick, "type"> = {}): Stick {
  return { type: "stick", ...options };
}

/**
 * A control from 0 to 1, worked by an analogue trigger, or fully by a key.
 * @example trigger({ pad: ["RT"], keys: ["KeyW"] })
 */
export function trigger(options: Omit<Trigger, "type"> = {}): Trigger {
  return { type: "trigger", ...options };
}

/** Carries picks to a {@link Chooser}: the id of a choice for one step, and otherwise `null`. */
export function choice(options: ControlOptions = {}): ChoiceControl {
  return { type: "choice", ...options };
}
