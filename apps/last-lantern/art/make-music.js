// Synthesises the two tracks in assets. It needs the `lame` encoder.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const RATE = 22050;
/** A bar each of D minor, B flat, F, C, D minor, G minor, B flat and A, as MIDI notes. */
const CHORDS = [
  [50, 53, 57],
  [46, 50, 53],
  [53, 57, 60],
  [48, 52, 55],
  [50, 53, 57],
  [43, 46, 50],
  [46, 50, 53],
  [45, 49, 52],
];
/** Eight quavers to the bar; 0 is a rest. */
const TUNE = `74 0 0 77 81 0 79 77  77 0 74 0 70 0 74 0  72 0 0 77 81 0 84 81  79 0 0 0 76 0 72 0
  74 0 0 77 81 0 86 84  82 0 81 0 79 0 74 0  77 0 79 77 74 0 70 74  76 0 0 0 73 0 0 0`
  .split(/\s+/)
  .map(Number);

let noise = 1;
const turn = (cycles) => Math.sin(2 * Math.PI * cycles);
// A voice gives a sample from the cycles and the seconds since its note began.
const bell = (cycles, t) =>
  (turn(cycles) + 0.3 * turn(4 * cycles) * Math.exp(-9 * t)) * Math.exp(-3 * t);
const reed = (cycles, t) =>
  (turn(cycles) + turn(3 * cycles) / 3 + turn(5 * cycles) / 6) * Math.exp(-6 * t);
const bass = (cycles, t) => turn(cycles + 0.3 * turn(cycles) * Math.exp(-8 * t)) * Math.exp(-7 * t);
const kick = (_, t) => turn(45 * t + 3 * (1 - Math.exp(-40 * t))) * Math.exp(-14 * t);
const hiss = (decay) => (_, t) => {
  noise = (noise * 16807) % 2147483647;
  return (noise / 2 ** 30 - 1) * Math.exp(-decay * t);
};

function record(name, quaver, quavers, arrange) {
  const samples = new Float32Array(Math.round(quavers * quaver * RATE));
  for (let at = 0; at < quavers; at++) {
    const play = (voice, note, volume, late = 0) => {
      const start = Math.round((at + late) * quaver * RATE);
      const hertz = 440 * 2 ** ((note - 69) / 12);
      // What rings past the end is heard at the start, so the track loops.
      for (let n = 0; n < 2 * RATE; n++) {
        const t = n / RATE;
        samples[(start + n) % samples.length] +=
          volume * Math.min(300 * t, 1) * voice(hertz * t, t);
      }
    };
    arrange(play, at, CHORDS[(at >> 3) % 8], TUNE[at % 64]);
  }
  const input = Int16Array.from(samples, (sample) => 30000 * Math.tanh(sample));
  const file = fileURLToPath(new URL(`../assets/${name}.mp3`, import.meta.url));
  // At a variable bit rate the file has a header with its exact length, so it loops without a gap.
  execFileSync("lame", ["--quiet", "-r", "-s", RATE / 1000, "-m", "m", "-V", 7, "-", file], {
    input,
  });
}

record("dusk", 0.36, 64, (play, at, chord, note) => {
  play(bell, chord[[0, 2, 1, 2][at % 4]] + (at % 8 ? 12 : 0), 0.13);
  if (note) play(bell, note, 0.24);
  if (note) play(bell, note, 0.06, 1.5);
});

record("swarm", 0.21, 192, (play, at, chord, note) => {
  const verse = at >> 6;
  play(bass, chord[0] - (at % 4 === 3 ? 0 : 12), 0.3);
  for (const half of [0, 1]) play(reed, chord[(2 * at + half) % 3] + 12, 0.045, half / 2);
  if (at % 2 === 0) play(kick, 0, 0.4);
  play(hiss(at % 4 === 2 ? 22 : 90), 0, at % 4 === 2 ? 0.14 : 0.06);
  if (note && verse > 0) play(reed, note, 0.17);
  if (note && verse > 1) play(bell, note + 12, 0.1, 1);
});
