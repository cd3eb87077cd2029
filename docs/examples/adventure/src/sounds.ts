import { type Music, music, synth, type Tone } from "@cosmic/core";

/** Notes one after another, in hertz. */
function jingle(wave: Tone["wave"], gap: number, ...pitches: number[]): ReturnType<typeof synth> {
  return synth(
    pitches.map((pitch, at) => ({ wave, pitch, delay: at * gap, seconds: 2 * gap, volume: 0.2 })),
  );
}

export const sounds = {
  voice: synth([{ wave: "triangle", pitch: 330, seconds: 0.04, volume: 0.15 }]),
  swing: synth([{ wave: "noise", pitch: 2600, endPitch: 700, seconds: 0.1, volume: 0.15 }]),
  rustle: synth([{ wave: "noise", pitch: 4200, endPitch: 1800, seconds: 0.2, volume: 0.2 }]),
  bop: synth([{ wave: "square", pitch: 260, endPitch: 90, seconds: 0.1, volume: 0.2 }]),
  ouch: synth([{ wave: "sawtooth", pitch: 320, endPitch: 70, seconds: 0.3, volume: 0.25 }]),
  rumble: synth([{ wave: "noise", pitch: 220, endPitch: 50, seconds: 0.7, volume: 0.5 }]),
  snort: synth([{ wave: "noise", pitch: 500, endPitch: 160, seconds: 0.3, volume: 0.35 }]),
  flame: synth([{ wave: "noise", pitch: 400, endPitch: 1800, seconds: 0.35, volume: 0.25 }]),
  baa: synth([
    {
      wave: "sawtooth",
      pitch: 390,
      endPitch: 350,
      seconds: 0.5,
      volume: 0.12,
      wobble: { rate: 14, depth: 0.05 },
    },
  ]),
  bell: synth(
    [220, 440, 528, 660, 1100].map((pitch, at) => ({
      wave: "sine",
      pitch,
      seconds: 3 - at / 2,
      volume: 0.2,
    })),
  ),
  coin: jingle("square", 0.05, 988, 1319),
  found: jingle("triangle", 0.1, 523, 659, 784, 1047),
  healed: jingle("sine", 0.07, 659, 784, 988),
};

export const tunes: Readonly<Record<string, Music>> = {
  village: music(new URL("assets/music/village.mp3", import.meta.url).href),
  wilds: music(new URL("assets/music/wilds.mp3", import.meta.url).href),
  deep: music(new URL("assets/music/deep.mp3", import.meta.url).href),
  king: music(new URL("assets/music/king.mp3", import.meta.url).href, { fade: 0.3 }),
};
