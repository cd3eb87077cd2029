import type { Host } from "../host.ts";
import { fill } from "../page/dom.ts";

/** A button that goes round the speeds. The speed of play, unlike a replay's, is remembered. */
export function speedButton(host: Host, speeds = host.game.menu?.speeds ?? []): HTMLElement {
  const { page, projector, memory } = host;
  const label = (): string => `Speed ×${projector.speed}`;
  const next = (): void => {
    projector.speed = speeds[(speeds.indexOf(projector.speed) + 1) % speeds.length] ?? 1;
    for (const button of page.root.querySelectorAll(".cosmic-speed")) fill(button, label());
    if (!host.play) return;
    memory.settings.speed = [`×${projector.speed}`];
    memory.keepSettings();
  };
  return page.button(label(), next, "speed");
}

/** The speed that the player last chose for this game. */
export function chosenSpeed({ game, memory }: Host): number {
  const speeds = game.menu?.speeds ?? [];
  const chosen = speeds.find((speed) => `×${speed}` === memory.settings.speed[0]);
  return chosen ?? (speeds.includes(1) ? 1 : Math.min(...speeds));
}
