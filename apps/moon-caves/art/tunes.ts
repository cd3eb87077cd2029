/** A tune in bars of eight quavers. In a melody, `-` holds the note before and `.` is a rest. */
export interface Tune {
  readonly beatsPerMinute: number;
  /** One for each bar, and round again. */
  readonly chords: string;
  readonly melody: string;
  /** Each quaver's drum: `k` for the kick, `s` for the snare and `h` for the hi-hat. */
  readonly drums: string;
}

export const TUNES: Record<string, Tune> = {
  stroll: {
    beatsPerMinute: 112,
    chords: "C Em F G C Em F G Am Em F C Dm Am F G",
    drums: "k.h.s.hh",
    melody: `
      E5 - G5 - C6 - B5 G5   B5 - - G5 E5 - . .    A5 - C6 A5 F5 - E5 F5   G5 - - - D5 - . .
      E5 - G5 - C6 - D6 E6   B5 - - G5 B5 - . .    C6 - A5 F5 A5 - C6 -    D6 - - - . . G5 B5
      C6 - - B5 A5 - E5 -    G5 - - A5 B5 - . .    A5 - - G5 F5 - C5 -     E5 - - F5 G5 - . .
      F5 - A5 - D6 - C6 A5   C6 - - B5 A5 - E5 -   F5 G5 A5 - C6 - A5 -    G5 - - - . . . .`,
  },
  drift: {
    beatsPerMinute: 92,
    chords: "Am F C G Am F Dm E F G Am Am",
    drums: "k..h..h.",
    melody: `
      A5 - - - E5 - A5 B5    C6 - - - A5 - . .     G5 - - E5 G5 - C6 -     B5 - - - - - . .
      A5 - - - E6 - D6 C6    A5 - - - F5 - . .     D5 - F5 - A5 - D6 -     B5 - - - G#5 - . .
      A5 - C6 - F6 - E6 C6   D6 - - B5 G5 - B5 -   A5 - - - - - E5 -       A5 - - - . . . .`,
  },
  ember: {
    beatsPerMinute: 144,
    chords: "Dm Dm A# C Dm Dm A# A Gm Dm A# F Gm Dm A# A",
    drums: "khshkksh",
    melody: `
      D5 . D5 F5 A5 - G5 F5  A5 - D6 - A5 - . .    A#5 - A5 G5 F5 - D5 -   E5 - G5 - C5 - . .
      D5 . D5 F5 A5 - G5 F5  A5 - D6 - F6 - E6 D6  D6 - A#5 - F5 - A#5 -   C#6 - - - A5 - . .
      G5 - A#5 - D6 - - C6   A5 - F5 - D5 - . .    F5 - A#5 - D6 - F6 -    C6 - - A5 F5 - . .
      G5 A5 A#5 - D6 - A#5 - A5 - F5 A5 D6 - . .   F6 - D6 - A#5 - D6 -    E6 - C#6 - A5 . . .`,
  },
};
