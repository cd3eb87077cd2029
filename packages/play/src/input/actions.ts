import type { Axis, Binding, Control, Point, Stick, World } from "@cosmic/core";

/** The four directions, named as the gamepad's direction buttons are. */
export const WAYS = ["Left", "Right", "Up", "Down"] as const;
export type Way = (typeof WAYS)[number];

/** A step of 1 in each direction. Down is positive, as on the screen. */
export const STEPS: Readonly<Record<Way, Point>> = {
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
};

/** One direction of one of a gamepad's two sticks. */
export interface StickWay {
  readonly side: "left" | "right";
  readonly way: Way;
}

/** One thing that a key can do: a button, a trigger, or one direction of an axis or a stick. */
export interface Action {
  /** The control's name, followed by `-` or `+` for an axis, and by the direction for a stick. */
  readonly id: string;
  /** The control's name. */
  readonly name: string;
  readonly control: Control;
  readonly label: string;
  readonly binding: Binding;
  /** Which way it moves the control's value. Only a stick's has a `y`. */
  readonly push: Point;
  /** How a gamepad's stick works it, if one does. */
  readonly stick?: StickWay | undefined;
}

export type NamedControl<C extends Control = Control> = readonly [name: string, control: C];

const AXIS_STICKS = {
  x: ["left", "Left", "Right"],
  y: ["left", "Up", "Down"],
  rightX: ["right", "Left", "Right"],
  rightY: ["right", "Up", "Down"],
} as const;

/** The controls whose `when` suits this world's setup. */
export function controlsOf({ game, setup }: World): NamedControl[] {
  const values = new Map(Object.entries(setup));
  return Object.entries(game.controls).filter(([, { when = {} }]) =>
    Object.entries(when).every(([key, wanted]) => [wanted].flat().includes(values.get(key))),
  );
}

/** This world's controls of one type. */
export function controlsOfType<Type extends Control["type"]>(
  world: World,
  type: Type,
): NamedControl<Extract<Control, { type: Type }>>[] {
  return controlsOf(world).filter(
    (entry): entry is NamedControl<Extract<Control, { type: Type }>> => entry[1].type === type,
  );
}

export function actionsOf(controls: readonly NamedControl[]): Action[] {
  return controls.flatMap(([name, control]): Action[] => {
    if (control.type === "axis") return axisActions(name, control);
    if (control.type === "stick") return stickActions(name, control);
    if (control.type !== "button" && control.type !== "trigger") return [];
    const label = control.label ?? name;
    return [{ id: name, name, control, label, binding: control, push: STEPS.Right }];
  });
}

/** The direction that an action stands for, going by its stick, its gamepad buttons or its keys. */
export function wayOf({ stick, binding: { pad, keys } }: Action): Way | undefined {
  return stick?.way ?? WAYS.find((way) => pad?.includes(way) || keys?.includes(`Arrow${way}`));
}

function axisActions(name: string, control: Axis): Action[] {
  const stick = control.stick && AXIS_STICKS[control.stick];
  return (["-", "+"] as const).map((end) => {
    const binding = end === "-" ? control.negative : control.positive;
    return {
      id: name + end,
      name,
      control,
      label: binding.label ?? `${name} ${end}`,
      binding,
      push: end === "-" ? STEPS.Left : STEPS.Right,
      stick: stick && { side: stick[0], way: stick[end === "-" ? 1 : 2] },
    };
  });
}

function stickActions(name: string, control: Stick): Action[] {
  return WAYS.map((way) => {
    const direction = way.toLowerCase() as Lowercase<Way>;
    const binding = control[direction] ?? {};
    return {
      id: `${name} ${direction}`,
      name,
      control,
      label: binding.label ?? `${control.label ?? name} ${direction}`,
      binding,
      push: STEPS[way],
      stick: { side: control.side ?? "left", way },
    };
  });
}
