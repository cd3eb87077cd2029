import type { Menu } from "@cosmic/core";
import { clockFace } from "./art/lettering.ts";
import { SUN } from "./art/palettes.ts";
import type { controls } from "./controls.ts";
import { drivers } from "./drivers.ts";
import { Race } from "./race/race.ts";
import { type Setup, TRACK_NAMES } from "./setup.ts";
import { TRACKS } from "./tracks/tracks.ts";

export const menu: Menu<typeof controls, Setup> = {
  title: "Crater Rally",
  tagline: "Three laps of a very small moon.",
  accent: SUN,
  options: [
    {
      label: "Track",
      choices: [
        { label: "Cup", setup: { track: "cup" } },
        ...TRACK_NAMES.map((track) => ({ label: TRACKS[track].title, setup: { track } })),
      ],
    },
    {
      label: "Racers",
      initial: "4",
      choices: [1, 2, 3, 4, 5, 6, 7, 8].map((racers) => ({
        label: racers === 1 ? "Time trial" : `${racers}`,
        setup: { racers },
      })),
    },
  ],
  bots: {
    Rival: { sees: "world", decide: drivers.Rival },
    Rookie: { sees: "world", decide: drivers.Rookie },
    Ace: { sees: "world", decide: drivers.Ace },
  },
  pages: [
    {
      title: "Help",
      paragraphs: [
        "Hold Drive, and the buggy keeps itself level. To pass, hop and boost over a rival, or land on their roof and bounce.",
        "Blue cells refill the boost, and so does a flip: hold Brake in the air, and let go in time to land. The further behind you are, the faster it fills.",
        "If you fall, flip or stick, a marshal puts you back on the road.",
        "The cup is a race on each track, for 10, 8, 6, 5, 4, 3, 2 and 1 points. Wild Moon is new every time. A time trial scores the hundredths of a second that you have to spare.",
      ],
    },
  ],
  attract: { track: "cup", racers: 4 },
  ending: { delay: 2, place: "bottom" },

  describe(world) {
    const race = world.first(Race) ?? new Race();
    return `${TRACKS[race.track].title} · ${clockFace(Math.max(race.clock, 0))}`;
  },
};
