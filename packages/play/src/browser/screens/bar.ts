import type { Host } from "../host.ts";
import { element, fill } from "../page/dom.ts";

/** The strip above the picture: the title, speed, sound and pause. */
export function showBar(host: Host): void {
  const { page, play, game, memory } = host;
  const sound = page.button("Mute", () => toggleSound(host), "mute");
  sound.ariaPressed = String(memory.settings.muted);
  const speeds = play && game.menu?.speeds;
  fill(
    page.bar,
    element("b", "", host.title),
    speeds && speedButton(host, speeds),
    sound,
    play && page.button("Pause", () => host.togglePause(), "pause"),
  );
}

export function toggleSound({ memory, speaker, page }: Host): void {
  const muted = !memory.settings.muted;
  memory.settings.muted = muted;
  memory.keepSettings();
  speaker.mute(muted);
  page.bar.querySelector(".cosmic-mute")?.setAttribute("aria-pressed", String(muted));
}

/** A button that goes round the speeds. */
export function speedButton({ page, projector }: Host, speeds: readonly number[]): HTMLElement {
  const label = (): string => `Speed ×${projector.speed}`;
  const button = page.button(
    label(),
    () => {
      projector.speed = speeds[(speeds.indexOf(projector.speed) + 1) % speeds.length] ?? 1;
      for (const each of page.root.querySelectorAll(".cosmic-speed")) fill(each, label());
    },
    "speed",
  );
  return button;
}
