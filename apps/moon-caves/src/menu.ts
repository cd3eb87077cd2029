import type { Menu } from "@cosmic/core";
import { COLORS } from "./art/colors.ts";
import { clock } from "./art/lettering.ts";
import { Cave } from "./cave.ts";
import type { controls } from "./controls.ts";
import { Logbook } from "./logbook.ts";
import { maps } from "./maps.ts";
import type { Setup } from "./setup.ts";

export const menu: Menu<typeof controls, Setup> = {
  title: "Moon Caves",
  tagline: "Your rocket is out of power. The Moonheart lies five caves down.",
  accent: COLORS.crystal,
  options: [
    {
      label: "Begin at",
      choices: maps.map((map, index) => ({
        label: `${map.properties.title}`,
        setup: { cave: index + 1 },
      })),
    },
  ],
  pages: [
    {
      title: "Help",
      paragraphs: [
        "Hold Jump to go higher, or tap C for a full jump. Press Down in the air to slam, which breaks cracked rock and gets more out of a glowcap. On a girder, Down drops you through.",
        "Land on purple crawlers and on moths, but never on anything spiky or burning. A tumble only sends you back to the last beacon.",
        "Crystals score 10, crawlers 50 and pearls 500. Each cave hides three pearls, and not every wall is as solid as it looks. Leave a cave within two minutes for a bonus.",
      ],
    },
  ],
  attract: { cave: 1 },
  ending: { delay: 2.5 },

  describe(world) {
    const cave = world.first(Cave)?.map.properties.title;
    const pearls = world.first(Logbook)?.total.pearls;
    return `${cave} · Pearls ${pearls} · Score ${world.score()} · ${clock(world.time)}`;
  },
};
