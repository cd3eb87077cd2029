import type { Menu } from "@cosmic/core";
import { COLORS } from "./art/colors.ts";
import type { controls } from "./controls.ts";
import type { Setup } from "./setup.ts";

export const menu: Menu<typeof controls, Setup> = {
  title: "Asteroids",
  tagline: "Break the rocks, dodge the saucers, and mind your own missiles.",
  accent: COLORS.ship,
  contestants: ({ mode, players }) => (mode === "arcade" ? players : 1),
  options: [
    {
      label: "Mode",
      choices: [
        { label: "Arcade", setup: { mode: "arcade" } },
        { label: "Two players", setup: { mode: "arcade", players: 2 } },
        { label: "Team of two", setup: { mode: "team", players: 2 } },
        { label: "Team of three", setup: { mode: "team", players: 3 } },
        { label: "Team of four", setup: { mode: "team", players: 4 } },
        { label: "Classic", setup: { mode: "classic" } },
      ],
    },
  ],
  pages: [
    {
      title: "Help",
      paragraphs: [
        "Arcade: rocks score 20, 50 and 100 as they get smaller, and saucers 200 and 1,000. You have four ships, and earn another every 3,000 points. Two players take turns, a ship each.",
        "Nothing slows you down but your own engine. Missiles destroy other missiles, and you.",
        "Hyperspace takes five seconds to recharge. The fewer the rocks, the likelier it is to blow you up.",
        "Team: all fly at once, for one score, and cannot harm each other. Each has four ships, which arrive behind a shield. A ship that the team earns goes to whoever runs out first.",
        "Classic: one ship, three bullets at a time and ten slow rocks. Clear them all to win.",
      ],
    },
  ],
  attract: { mode: "attract" },
  ending: { delay: 1.2 },
};
