import { bounded, choice, defineGame } from "@cosmic/core";
import * as v from "valibot";
import { autopilot } from "./autopilot.ts";
import { Hand, Table } from "./flyers.ts";

export default defineGame({
  name: "my-game",
  version: 1,
  space: bounded(800, 600),
  screen: { background: "#0b1a14" },
  rate: "turns",
  setup: v.object({
    players: v.optional(v.picklist([2, 3, 4]), 2),
    turnSeconds: v.optional(v.picklist([0, 30]), 30),
  }),
  players: (setup) => setup.players,
  online: { minPlayers: 2, turnSeconds: (setup) => setup.turnSeconds },
  kinds: { Table, Hand },
  controls: { pick: choice() },
  start(step) {
    step.add(new Table()).deal(step);
  },
  score(world, player) {
    const table = world.first(Table);
    return table?.turn === player ? table.points : 0;
  },
  // Hands are dealt by chance and a game needs rivals, so no setup has a leaderboard.
  leaderboard: { setups: [] },
  autopilot,
  menu: {
    title: "Eights",
    tagline: "Match the suit or the rank. Eights are wild. Empty your hand to win.",
    accent: "#ffd45e",
    options: [
      {
        label: "Table",
        choices: ([2, 3, 4] as const).map((players) => ({
          label: `${players} players`,
          setup: { players },
        })),
      },
      {
        label: "Online turns",
        choices: [
          { label: "30 seconds", setup: { turnSeconds: 30 } },
          { label: "No limit", setup: { turnSeconds: 0 } },
        ],
      },
    ],
  },
});
