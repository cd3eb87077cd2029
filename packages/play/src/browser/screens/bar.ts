import type { Host } from "../host.ts";
import { element, fill } from "../page/dom.ts";

/** The strip above the picture: the title, speed, sound and pause. */
export function showBar(host: Host): void {
  const { page, play, extras, memory } = host;
  const isPlaying = play && !play.world.ending;
  const sound = page.button("Mute", () => toggleSound(host), "mute");
  sound.ariaPressed = String(memory.settings.muted);
  fill(
    page.bar,
    element("b", "", host.title),
    isPlaying && extras.speeds?.speedButton(host),
    sound,
    isPlaying && page.button("Pause", () => host.togglePause()),
  );
}

export function toggleSound({ memory, speaker, page }: Host): void {
  const muted = !memory.settings.muted;
  memory.settings.muted = muted;
  memory.keepSettings();
  speaker.muted = muted;
  speaker.hush();
  page.bar.querySelector(".cosmic-mute")?.setAttribute("aria-pressed", String(muted));
}
