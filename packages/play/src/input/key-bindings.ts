import type { Game, World } from "@cosmic/core";
import { type Action, actionsOf, controlsOf } from "./actions.ts";
import type { BoundAction, Device, Rebinding, RebindResult } from "./bindings.ts";

/** The system keeps these keys, or reports their presses without their releases. */
const UNUSABLE_KEYS = /^(|Unidentified|(Meta|OS)(Left|Right)|Fn|CapsLock|PrintScreen|ContextMenu)$/;

/** One of the people who share a machine. */
export interface Place {
  /** Whose key it is, counting people from 0. */
  readonly person: number;
  readonly people: number;
}

type Slot = BoundAction & { readonly action: Action };

/** Keys that pause a game. Escape always does. */
export function pauseKeysOf({ menu }: Game): string[] {
  return [...(menu?.pauseKeys ?? ["KeyP"]), "Escape"];
}

/** The keys and gamepad buttons of each action: the game's own, unless the player has changed them. */
export class KeyBindings {
  rebindings: readonly Rebinding[] = [];

  codesOf(world: World, action: Action, device: Device, place: Place): readonly string[] {
    const name = slotName(action, device, place);
    const chosen = this.rebindings.find(({ slot }) => slot === name)?.codes;
    if (chosen) return chosen;
    return device === "keys" ? this.defaultKeys(world, action, place) : (action.binding.pad ?? []);
  }

  list(world: World, people: number): readonly BoundAction[] {
    return this.#slots(world, actionsOf(controlsOf(world)), people).map(withoutAction);
  }

  /**
   * One key does one thing, so it is taken from any action that has it, in any mode that shares
   * this one. An action that would be left with nothing gets this slot's old keys in exchange.
   */
  rebind(world: World, people: number, slot: string, code: string): RebindResult {
    const slots = this.#slots(world, actionsOf(Object.entries(world.game.controls)), people);
    const target = slots.find((each) => each.slot === slot);
    if (!target || (target.device === "keys" && UNUSABLE_KEYS.test(code))) {
      return { type: "unusable" };
    }
    if (pauses(world.game, target, code)) return { type: "pauses" };

    const rivals: Slot[] = [];
    for (const rival of holdersOf(code, target, slots)) {
      const kept = rival.codes.filter((each) => each !== code);
      const others = [...slots.filter((each) => each !== target), ...rivals];
      const exchanged = target.codes.filter(
        (each) => each !== code && holdersOf(each, rival, others).length === 0,
      );
      const codes = kept.length > 0 ? kept : exchanged;
      if (codes.length === 0) return { type: "taken", by: rival.label };
      rivals.push({ ...rival, codes });
    }
    const changed = [{ ...target, codes: [code] }, ...rivals];
    return {
      type: "bound",
      changes: changed.map(({ slot, codes }) => ({ slot, codes })),
      rivals: rivals.map(withoutAction),
    };
  }

  /** The slots to forget, to put one mode's controls back: its own, and any that would then clash. */
  slotsToReset(world: World, people: number): string[] {
    const own = new KeyBindings().#slots(world, actionsOf(controlsOf(world)), people);
    const all = this.#slots(world, actionsOf(Object.entries(world.game.controls)), people);
    const clashing = own.flatMap((slot) =>
      slot.codes.flatMap((code) => holdersOf(code, slot, all)),
    );
    return [...own, ...clashing].map(({ slot }) => slot);
  }

  /** The keys that the game gives an action. */
  protected defaultKeys(_world: World, { binding }: Action, place: Place): readonly string[] {
    const { keys, keysByPlayer } = binding;
    if (place.people > 1 && keysByPlayer) return keysByPlayer[place.person] ?? [];
    return place.person === 0 ? (keys ?? keysByPlayer?.[0] ?? []) : [];
  }

  #slots(world: World, actions: readonly Action[], people: number): Slot[] {
    const places = Array.from({ length: people }, (_, person) => ({ person, people }));
    return places.flatMap((place) =>
      actions.flatMap((action) =>
        (["keys", "pad"] as const).map((device) => ({
          slot: slotName(action, device, place),
          person: place.person,
          device,
          label: action.label,
          codes: this.codesOf(world, action, device, place),
          action,
        })),
      ),
    );
  }
}

/** Someone playing alone is number 0, and has other bindings than the first of several. */
function slotName({ id }: Action, device: Device, { person, people }: Place): string {
  return `${device} ${people > 1 ? person + 1 : 0} ${id}`;
}

function withoutAction({ action: _, ...bound }: Slot): BoundAction {
  return bound;
}

/** A pause key that the game itself gives to the action is the action's, and may be given back. */
function pauses(game: Game, { device, action }: Slot, code: string): boolean {
  if (device === "pad") return code === "Start";
  return (
    code === "Escape" || (pauseKeysOf(game).includes(code) && !action.binding.keys?.includes(code))
  );
}

/** The other slots that the code would work whenever it works this one. */
function holdersOf(code: string, slot: Slot, slots: readonly Slot[]): Slot[] {
  return slots.filter(
    (other) =>
      other.slot !== slot.slot &&
      other.device === slot.device &&
      other.codes.includes(code) &&
      // People share the keyboard, but each has a gamepad.
      (slot.device === "keys" || other.person === slot.person) &&
      shareAMode(slot.action, other.action),
  );
}

function shareAMode({ control: one }: Action, { control: other }: Action): boolean {
  return Object.entries(one.when ?? {}).every(([key, wanted]) => {
    const others = [other.when?.[key] ?? wanted].flat();
    return [wanted].flat().some((value) => others.includes(value));
  });
}
