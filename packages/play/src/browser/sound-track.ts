import type { InputDevices } from "../input/input-devices.ts";
import type { Session } from "../session/session.ts";
import { isRunning } from "../session/state.ts";
import { panIn } from "./sound/pan.ts";
import type { Speaker } from "./sound/speaker.ts";

/** Makes a speaker follow a session. Call what it returns after each frame and each change. */
export function followWithSound(
  session: Session,
  speaker: Speaker,
  devices: InputDevices,
): () => void {
  const { events, loop, stores } = session;
  events.on("cut", () => speaker.stop());
  events.on("events", ({ mode, events }) => {
    if (mode !== "attract") speaker.play(events, (at) => panIn(devices.scene, loop.viewer, at));
  });
  return () => {
    const { state, activity } = session;
    const { muted, musicVolume, effectsVolume } = stores.settings.current;
    const isHeard = activity && activity.mode !== "attract" && state.type !== "failed";
    speaker.volumes = { muted, music: musicVolume, effects: effectsVolume };
    speaker.paused = document.hidden || !(isRunning(state) || state.type === "countdown");
    speaker.music = isHeard ? activity.world.music : undefined;
    if (loop.isIdle) speaker.stopLoops();
  };
}
