import { soundFile, synth } from "@cosmic/core";

export const fanfare = soundFile(new URL("./assets/fanfare.wav", import.meta.url).href);

export const knock = synth([{ wave: "sine", pitch: 220, endPitch: 140, seconds: 0.08 }]);
export const clang = synth([{ wave: "square", pitch: 1250, seconds: 0.06, volume: 0.1 }]);
export const boom = synth([{ wave: "noise", pitch: 1200, endPitch: 60, seconds: 0.5 }]);
export const chirp = synth([{ wave: "triangle", pitch: 500, endPitch: 1600, seconds: 0.25 }]);
export const groan = synth([{ wave: "sawtooth", pitch: 260, endPitch: 50, seconds: 0.6 }]);

/** A rising scale: one note for each brick in a streak. */
export const notes = [392, 440, 523, 587, 659, 784, 880, 1047].map((pitch) =>
  synth([{ wave: "triangle", pitch, seconds: 0.18 }]),
);
