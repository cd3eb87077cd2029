import { music, synth } from "@cosmic/core";

export const dusk = music(new URL("../assets/dusk.mp3", import.meta.url).href, { volume: 0.6 });
export const swarm = music(new URL("../assets/swarm.mp3", import.meta.url).href, { volume: 0.6 });

export const fizz = synth([{ wave: "noise", pitch: 5000, seconds: 0.04, volume: 0.05 }]);
export const pop = synth([{ wave: "sine", pitch: 320, endPitch: 90, seconds: 0.07, volume: 0.1 }]);
export const tink = synth([{ wave: "triangle", pitch: 880, seconds: 0.07, volume: 0.08 }]);
export const whoosh = synth([{ wave: "noise", pitch: 1800, endPitch: 90, seconds: 0.45 }]);
export const ouch = synth([{ wave: "sawtooth", pitch: 240, endPitch: 50, seconds: 0.35 }]);
export const chime = synth(
  [587, 698, 880, 1175].map((pitch, n) => ({ wave: "sine", pitch, seconds: 0.4, delay: n / 14 })),
);
