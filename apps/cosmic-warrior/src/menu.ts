import type { Menu, MenuOption } from "@cosmic/core";
import { autopilot } from "./bots/autopilot.ts";
import { ChampionPilot } from "./bots/champion-pilot.ts";
import { exportState, importState, MAX_STATE_BYTES } from "./course/state-file.ts";
import { COLORS } from "./look/pen.ts";
import { shipOf } from "./observation/sight.ts";
import { stateOf } from "./observation/state-of.ts";
import type { controls } from "./rules/controls.ts";
import type { WarriorSetup } from "./rules/setup.ts";
import { VARIANTS, type VariantName } from "./variants/variant.ts";

const mapOption: MenuOption<WarriorSetup> = {
  label: "Map",
  choices: [
    { label: "The Belt", setup: { map: "the-belt" } },
    { label: "Hailstorm", setup: { map: "hailstorm" } },
    { label: "Deep Field", setup: { map: "deep-field" } },
    { label: "First Light", setup: { map: "first-light" } },
    { label: "Quiet Orbit", setup: { map: "quiet-orbit" } },
    { label: "Random", setup: { map: "random" } },
  ],
};

function toggle(label: string, variant: VariantName): MenuOption<WarriorSetup> {
  const choices = [
    { label: "Off", setup: { [variant]: false } },
    { label: "On", setup: { [variant]: true } },
  ];
  return { label, choices };
}

export const menu: Menu<typeof controls, WarriorSetup> = {
  title: "Cosmic Warrior",
  tagline: "Shoot all you can before the fuel runs out.",
  accent: COLORS.players[0],
  // The course's pace is made for bots, so there are slower ones for people.
  speeds: [0.25, 0.5, 1, 2, 4, 8],
  log: true,
  ending: { delay: 0.7 },
  options: [
    mapOption,
    toggle("Duel", "duel"),
    toggle("Refuel", "refuel"),
    toggle("Shatter", "shatter"),
    toggle("Laser", "laser"),
  ],
  pilots: [
    { label: "Champion", isSlow: true, create: () => new ChampionPilot() },
    { label: "Greedy", create: () => ({ sees: "world", decide: autopilot }) },
  ],
  importer: {
    label: "Open a state file",
    maxBytes: MAX_STATE_BYTES,
    read: (text) => ({ map: importState(text) }),
  },
  exporter: {
    label: "Export state",
    fileName: "game_state.txt",
    write: (world) => exportState(stateOf(world)),
  },
  pages: [
    {
      title: "Help",
      paragraphs: [
        "A small asteroid is worth 150 points and a large one 100. A crash costs 100.",
        "Every frame burns 1 fuel, moving or not, and a shot burns 2 more. Below 10 fuel the gun is dead. The dots ahead of your ship show how far a bullet flies, and the map wraps at its edges.",
        "The game was made for bots, so it is quick. Turn the speed down until you have the knack, then see how near you can get to the champion.",
      ],
    },
    {
      title: "Variants",
      paragraphs: [
        "Duel: a second spaceship, with its own fuel and score, races you for the same asteroids.",
        "Refuel: every third asteroid carries a green cell. Destroy the asteroid, and fly to the cell within six seconds for 30 fuel.",
        "Shatter: asteroids collide. Small ones rebound, and large ones break in two.",
        "Laser: your gun fires an instant beam, right round the map, that destroys everything in its path. It takes a moment to recharge.",
      ],
    },
  ],

  describe(world) {
    const { setup } = world;
    const map = mapOption.choices.find((choice) => choice.setup.map === setup.map);
    const variants = VARIANTS.filter((name) => setup[name])
      .map((name) => `, ${name}`)
      .join("");
    const { score, fuel } = shipOf(world, 0);
    return `${map?.label ?? "Your own map"}${variants} · Score ${score} · Fuel ${fuel}`;
  },
};
