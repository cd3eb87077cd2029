import { touchHelp } from "../input/touch-help.ts";
import { action, type MenuContext, type Page, type Seating, withBack } from "./context.ts";
import type { BindingItem } from "./model.ts";

/** Mute and the inspector have these only while the game has no use for them. */
const HOST_KEYS = ["KeyM", "F2", "Backquote"];

/** The page where each action is given another key or gamepad button. */
export function controlsPage(seating: Seating): Page {
  return (context) => {
    const { session, words } = context;
    const actions = session.devices.bindings.list(seating.world, seating.people);
    const items = actions.map(
      ({ slot, person, label, device, codes }): BindingItem => ({
        type: "binding",
        id: slot,
        label,
        owner: seating.people > 1 ? words.seat(person + 1) : undefined,
        device,
        codes,
        bind: (code) => bind(context, seating, slot, code),
      }),
    );
    const reset = (): void => {
      const slots = session.devices.bindings.slotsToReset(seating.world, seating.people);
      session.stores.settings.change(({ bindings }) => ({
        bindings: bindings.filter(({ slot }) => !slots.includes(slot)),
      }));
    };
    const touch = context.touchWords?.();
    const rows = touch ? touchHelp(seating.world, touch) : [];
    const table =
      rows.length > 0 && ({ type: "table", id: "touch", label: words.controls, rows } as const);
    return withBack(context, {
      id: "controls",
      title: words.controls,
      lines: [!table && words.controlsAdvice],
      items: [table, ...items, action("reset", words.resetControls, reset)],
    });
  };
}

function bind(context: MenuContext, seating: Seating, slot: string, code: string): void {
  const { session, words } = context;
  const { settings } = session.stores;
  // The key may clash with one that another tab has bound.
  settings.refresh();
  const result = session.devices.bindings.rebind(seating.world, seating.people, slot, code);
  if (result.type === "taken") throw new Error(words.bindingTaken(result.by));
  if (result.type !== "bound") {
    throw new Error(result.type === "pauses" ? words.bindingPauses : words.bindingUnusable);
  }
  const changed = new Set(result.changes.map(({ slot }) => slot));
  settings.change(({ bindings }) => ({
    bindings: [...bindings.filter(({ slot }) => !changed.has(slot)), ...result.changes],
  }));
  const hides = HOST_KEYS.includes(code) || (code === "KeyH" && !!session.game.menu?.hint);
  const moves = result.rivals.map(({ label }) => words.bindingMoved(label));
  context.tell([...moves, ...(hides ? [words.bindingHides] : [])].join(" "));
}
