import type { Random, Space } from "@cosmic/math";
import type { ChoiceControl, Control, Controls, ControlValue, Input } from "../input/controls.ts";
import type { World } from "../world/world.ts";

/** Works the controls at random, holding each for about ten steps as a person would. */
export function monkey<C extends Controls>(
  controls: C,
  random: Random,
): (world: World, player: number) => Input<C> {
  const held: Record<string, ControlValue<Control>>[] = [];
  return (world, player) => {
    const input = { ...held[player] };
    for (const [name, control] of Object.entries(controls)) {
      if (control.type === "choice") input[name] = anyPick(world, player, random);
      else if (world.rate === "turns" || random.chance(0.1))
        input[name] = anyValue(control, random, world.space);
    }
    held[player] = input;
    return input as Input<C>;
  };
}

function anyPick(world: World, player: number, random: Random): string | null {
  const choices = world.choices(player);
  return choices.length > 0 && random.chance(0.1) ? random.pick(choices).id : null;
}

function anyValue(
  control: Exclude<Control, ChoiceControl>,
  random: Random,
  space: Space,
): ControlValue<Control> {
  switch (control.type) {
    case "button":
      return random.chance(0.5);
    case "axis":
      return random.integer(-1, 1);
    case "trigger":
      return random.pick([0, 0.5, 1]);
    case "stick":
      return { x: random.integer(-2, 2) / 2, y: random.integer(-2, 2) / 2 };
    case "dial":
      return random.integer(control.min, control.offer ?? control.max);
    case "pointer":
      return { x: random.between(0, space.width), y: random.between(0, space.height) };
  }
}
