// Plays the game's tunes on a harp and a whistle. It needs the `lame` encoder.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const RATE = 22050;

/**
 * A bar has six beats. `tune` is in semitones above `key`, where "-" holds a note and "." rests.
 * Each bar has a chord, as its root and whether it is minor.
 */
const TUNES = {
  village: {
    key: 67,
    beat: 0.27,
    chords: "0 5 0 7 0 5 7 0 9m 5 0 7 9m 5 7 0",
    tune: `4 - 7 12 - 7  9 - 7 5 - 9  7 - 4 0 2 4  2 - - - . .  4 - 7 12 - 14  17 - 16 14 - 12
      11 - 7 9 - 11  12 - - - . .  16 - 14 12 - 9  9 - 12 17 - -  16 - 12 7 - 4  7 - - - . .
      9 - 12 16 - 12  14 - 12 9 - 5  7 - 9 11 - 14  12 - - - . .`,
  },
  wilds: {
    key: 62,
    beat: 0.19,
    chords: "0m 10 0m 7m 0m 10 5 0m 3 10 5 7m 3 10 5 0m",
    tune: `12 - 7 12 14 15  14 - 10 5 - 10  12 - 7 3 5 7  10 - - 7 - .  12 - 7 12 14 15
      17 - 14 10 - 14  12 - 9 5 7 9  12 - - - . .  19 - 15 10 - 15  17 - 14 10 12 14
      17 - 12 9 - 12  14 - - 10 - .  15 17 19 22 - 19  17 - 14 10 - 14  12 14 12 9 - 5  12 - - - . .`,
  },
  deep: {
    key: 57,
    beat: 0.42,
    chords: "0m 0m 8 8 5m 5m 7 7",
    tune: `. . . 12 - -  15 - 14 12 - -  . . . 8 - 12  15 - - - . .  . . . 17 - 15  12 - - 8 - -
      11 - - 14 - -  7 - - - . .`,
  },
  king: {
    key: 57,
    beat: 0.14,
    chords: "0m 0m 1 0m 0m 0m 8 7 5m 5m 0m 0m 8 1 7 7",
    tune: `12 . 12 15 . 12  19 - 18 19 . .  20 - 17 13 - 17  12 - - 7 . .  12 . 12 15 . 12
      19 - 18 19 . 24  20 - 15 12 - 15  19 - - - . .  17 . 17 20 . 17  24 - 20 17 . .  15 . 15 19 . 15
      24 - 19 15 . .  20 19 20 24 - 20  17 15 17 20 - 17  19 - 14 11 - 14  19 . 7 7 . .`,
  },
};

const hertzOf = (note) => 440 * 2 ** ((note - 69) / 12);

/** A plucked string: each overtone dies away sooner than the one below it. */
function harp(note) {
  const speed = 2 * Math.PI * hertzOf(note);
  const overtone = (n, t) => (Math.sin(n * speed * t) * Math.exp(-2.5 * n * t)) / n;
  return (t) => Math.min(t / 0.004, 1) * [1, 2, 3, 4].reduce((sum, n) => sum + overtone(n, t), 0);
}

function whistle(note, length) {
  return (t) => {
    const phase = 2 * Math.PI * hertzOf(note) * t + Math.min(t, 0.5) * Math.sin(33 * t);
    const breath = Math.max(Math.min(t / 0.03, 1, (length - t) / 0.06), 0);
    return breath * (Math.sin(phase) + 0.15 * Math.sin(2 * phase) + 0.1 * Math.sin(3 * phase));
  };
}

for (const [name, { key, beat, chords, tune }] of Object.entries(TUNES)) {
  const beats = tune.split(/\s+/);
  const track = new Float64Array(Math.round(beats.length * beat * RATE));
  // The track is a ring, so the last notes die away over the first.
  const add = (at, volume, sound) => {
    const first = Math.round(at * beat * RATE);
    for (let n = 0; n < 2.5 * RATE; n++)
      track[(first + n) % track.length] += volume * sound(n / RATE);
  };
  for (const [at, sign] of beats.entries()) {
    const chord = chords.split(" ")[Math.floor(at / 6)];
    const third = chord.endsWith("m") ? 15 : 16;
    const string = key - 24 + Number.parseInt(chord, 10) + [0, 7, 12, third, 12, 7][at % 6];
    add(at, at % 3 ? 0.1 : 0.17, harp(string));
    if (!/\d/.test(sign)) continue;
    const held = beats.slice(at + 1).findIndex((next) => next !== "-");
    const note = whistle(key + Number(sign), (held + 1) * beat);
    add(at, 0.16, note);
    add(at + 1.5, 0.035, note);
  }
  const input = Int16Array.from(track, (level) => 32000 * level);
  // At a variable bit rate the file has a header with its exact length, so it loops without a gap.
  const options = `--quiet -r -s ${RATE / 1000} -m m -V 7 -`.split(" ");
  const file = new URL(`../src/assets/music/${name}.mp3`, import.meta.url);
  execFileSync("lame", [...options, fileURLToPath(file)], { input });
}
