import type { Binding, Control, World } from "@cosmic/core";

/** One thing that a key can do: a button, or one end of an axis. */
export interface Action {
  /** The control's name, with `-` or `+` after it for an axis. */
  readonly id: string;
  readonly control: string;
  /** Which way it pushes an axis, or 0 for a button. */
  readonly sign: -1 | 0 | 1;
  readonly label: string;
  readonly binding: Binding;
  readonly stick?: "x" | "y" | undefined;
}

/** The controls whose `when` suits this world's setup. */
export function controlsOf({ game, setup }: World): [name: string, control: Control][] {
  const values = new Map(Object.entries(setup));
  return Object.entries(game.controls).filter(([, { when = {} }]) =>
    Object.entries(when).every(([key, value]) => values.get(key) === value),
  );
}

/** What keys can do in this world. */
export function actionsOf(world: World): Action[] {
  return controlsOf(world).flatMap(([name, control]): Action[] => {
    if (control.type === "button") {
      return [{ id: name, control: name, sign: 0, label: control.label ?? name, binding: control }];
    }
    if (control.type !== "axis") return [];
    return ([-1, 1] as const).map((sign) => {
      const [binding, mark] = sign < 0 ? [control.negative, "-"] : [control.positive, "+"];
      const label = binding.label ?? `${name} ${mark}`;
      return { id: name + mark, control: name, sign, label, binding, stick: control.stick };
    });
  });
}

/** An action's own keys, for one of the `people` who share the keyboard. */
export function keysOf({ binding }: Action, person: number, people: number): readonly string[] {
  const { keys, keysByPlayer } = binding;
  if (people > 1 && keysByPlayer) return keysByPlayer[person] ?? [];
  return person === 0 ? (keys ?? keysByPlayer?.[0] ?? []) : [];
}

/** The value of each button and axis, given the ids of the actions that are down. */
export function valuesOf(
  actions: readonly Action[],
  down: ReadonlySet<string>,
): Record<string, boolean | number> {
  const values: Record<string, boolean | number> = {};
  for (const { id, control, sign } of actions) {
    values[control] = sign
      ? Number(values[control] ?? 0) + (down.has(id) ? sign : 0)
      : down.has(id);
  }
  return values;
}

/** A key's code as a player would say it: `"KeyW"` is W, and `"ArrowUp"` is an arrow. */
export function keyName(code: string): string {
  const arrow = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].indexOf(code);
  return "←↑→↓"[arrow] ?? code.replace(/^(Key|Digit)/, "").replace(/(.+)(Left|Right)$/, "$2 $1");
}
