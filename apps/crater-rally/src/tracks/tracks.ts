import type { Random } from "@cosmic/core";
import type { TrackName } from "../setup.ts";
import { type Section, sections } from "./sections.ts";
import { Surveyor } from "./surveyor.ts";

/** Where laps begin and end. The grid is on the flat before it. */
export const START_LINE = 860;

type Plan = readonly (keyof typeof sections)[];

interface Track {
  readonly title: string;
  /** Its sections in order. Without them, they are drawn by lot. */
  readonly plan?: Plan;
}

export const TRACKS: Record<TrackName, Track> = {
  dust: {
    title: "Dust Bowl",
    plan: ["pyramid", "jump", "dunes", "bridge", "mast", "crater", "seeSaw", "tower"],
  },
  glass: {
    title: "Glass Flats",
    plan: ["glass", "geyser", "washboard", "tower", "leap", "glass", "seeSaw", "bridge", "jump"],
  },
  cinder: {
    title: "Cinder Ridge",
    plan: [
      "climb",
      "depot",
      "bridge",
      "climb",
      "mast",
      "leap",
      "descent",
      "crater",
      "depot",
      "leap",
    ],
  },
  wild: { title: "Wild Moon" },
};

/** Every lap has a bridge and a see-saw, and props alternate with stretches of open road. */
function drawLots(random: Random): Plan {
  const open = ["dunes", "washboard", "climb", "crater", "jump", "leap", "geyser"] as const;
  const roads = random.shuffled([
    ...random.shuffled(open).slice(0, 4),
    "bridge",
    "seeSaw",
  ] as const);
  const others = random.shuffled(["glass", "depot", "mast"] as const).slice(0, 2);
  const props = random.shuffled([random.pick(["pyramid", "tower"] as const), ...others]);
  return roads.flatMap((road, at) => [...(at % 2 === 0 ? props.splice(0, 1) : []), road]);
}

/** Lays out a track. Only one with no plan depends on the seed. */
export function survey(name: TrackName, seed: number): Surveyor {
  const { plan } = TRACKS[name];
  const road = new Surveyor(plan ? 1 : seed).straight(START_LINE + 140);
  for (const section of plan ?? drawLots(road.random)) (sections[section] as Section)(road);
  return road.ease(200 + 4 * Math.round(Math.abs(road.altitude)), -road.altitude);
}
