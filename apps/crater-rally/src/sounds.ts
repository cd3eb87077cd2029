import { type Synth, synth } from "@cosmic/core";

function tune(gap: number, ...pitches: number[]): Synth {
  return synth(
    pitches.flatMap((pitch, at) => [
      { wave: "triangle", pitch, seconds: 2.5 * gap, delay: at * gap, volume: 0.22 },
      { wave: "square", pitch: pitch / 2, seconds: gap, delay: at * gap, volume: 0.04 },
    ]),
  );
}

/** Every sound in the game. */
export const sounds = {
  engine: synth(
    [
      { wave: "sawtooth", pitch: 52, seconds: 1, volume: 0.05, wobble: { rate: 19, depth: 6 } },
      { wave: "triangle", pitch: 104, seconds: 1, volume: 0.09 },
    ],
    { loop: true },
  ),
  boost: synth([{ wave: "noise", pitch: 1100, seconds: 1, volume: 0.22 }], { loop: true }),
  hop: synth([{ wave: "sine", pitch: 190, endPitch: 620, seconds: 0.18, volume: 0.25 }]),
  bounce: synth([
    { wave: "sine", pitch: 260, endPitch: 880, seconds: 0.3, wobble: { rate: 28, depth: 70 } },
  ]),
  thud: synth([
    { wave: "sine", pitch: 120, endPitch: 40, seconds: 0.18, volume: 0.45 },
    { wave: "noise", pitch: 500, endPitch: 120, seconds: 0.14, volume: 0.25 },
  ]),
  clatter: synth([
    { wave: "noise", pitch: 1700, endPitch: 300, seconds: 0.14, volume: 0.3 },
    { wave: "triangle", pitch: 240, endPitch: 150, seconds: 0.08, delay: 0.04 },
  ]),
  shatter: synth([
    { wave: "noise", pitch: 9000, endPitch: 3000, seconds: 0.3, volume: 0.22 },
    ...[2900, 3700, 2300, 4300].map(
      (pitch, at) =>
        ({ wave: "sine", pitch, seconds: 0.14, delay: at / 22, volume: 0.07 }) as const,
    ),
  ]),
  blast: synth([
    { wave: "noise", pitch: 1200, endPitch: 90, seconds: 0.7, volume: 0.55 },
    { wave: "sine", pitch: 110, endPitch: 30, seconds: 0.4, volume: 0.45 },
  ]),
  geyser: synth([{ wave: "noise", pitch: 600, endPitch: 5000, seconds: 0.5, volume: 0.3 }]),
  rescue: synth([
    { wave: "sine", pitch: 1300, endPitch: 300, seconds: 0.5, wobble: { rate: 16, depth: 120 } },
  ]),
  cell: tune(0.05, 988, 1480),
  flip: tune(0.06, 659, 831, 988, 1319),
  ready: tune(0.12, 440),
  go: tune(0.25, 880),
  lap: tune(0.09, 587, 740, 880),
  finish: tune(0.12, 587, 740, 880, 1175, 880, 1175, 1480),
};
