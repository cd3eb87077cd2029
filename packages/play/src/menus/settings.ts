import { clamp } from "@cosmic/core";
import { type MenuContext, type MenuPlan, withBack } from "./context.ts";
import type { RangeItem } from "./model.ts";

export function settingsPage(context: MenuContext): MenuPlan {
  const { words } = context;
  const { settings } = context.session.stores;
  const volume = (id: "musicVolume" | "effectsVolume"): RangeItem => ({
    type: "range",
    id,
    label: words[id],
    value: settings.current[id],
    set: (value) => settings.change(() => ({ [id]: clamp(value || 0, 0, 1) })),
  });
  return withBack(context, {
    id: "settings",
    title: words.settings,
    items: [
      context.session.game.music && volume("musicVolume"),
      volume("effectsVolume"),
      {
        type: "toggle",
        id: "muted",
        label: words.mute,
        isOn: settings.current.muted,
        set: (isOn) => settings.change(() => ({ muted: !!isOn })),
      },
    ],
  });
}
