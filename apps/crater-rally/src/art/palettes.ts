import type { TrackName } from "../setup.ts";

/** Outlines and shadows. */
export const INK = "#221433";
export const CREAM = "#fff6e0";
export const SUN = "#ffd23e";

/** One for each seat. */
export const RACER_COLORS: readonly string[] = [
  "#ff4f4f",
  "#3fb6ff",
  "#ffd23e",
  "#5be06a",
  "#ff8fe0",
  "#ff9433",
  "#a98bff",
  "#f2f2f2",
];

export interface Palette {
  /** From the top down to the horizon. */
  readonly sky: readonly string[];
  readonly planet: string;
  readonly ring: string;
  /** The far hills and the near. */
  readonly hills: readonly [string, string];
  /** The ground, from its surface down. */
  readonly crust: string;
  readonly soil: string;
  readonly rock: string;
  /** At the bottom of a chasm. */
  readonly glow: string;
}

export const PALETTES: Record<TrackName, Palette> = {
  dust: {
    sky: ["#241552", "#7a2f7d", "#f0756a", "#ffc182"],
    planet: "#ffe0a3",
    ring: "#ff9f8a",
    hills: ["#c2587a", "#8a3a6e"],
    crust: "#ffd9a0",
    soil: "#d9804f",
    rock: "#5c2a4d",
    glow: "#ff5f8a",
  },
  glass: {
    sky: ["#071238", "#12407a", "#2a93a8", "#9df0d8"],
    planet: "#e3f6ff",
    ring: "#7fd4f0",
    hills: ["#3b8fb0", "#235f93"],
    crust: "#f2ffff",
    soil: "#7cc4e8",
    rock: "#1d3573",
    glow: "#3ff0ff",
  },
  cinder: {
    sky: ["#10081f", "#3a0f33", "#a3232f", "#ff8a3d"],
    planet: "#ffb35c",
    ring: "#e8503a",
    hills: ["#7d1f35", "#4a1530"],
    crust: "#e6b9b0",
    soil: "#7b5468",
    rock: "#2b1830",
    glow: "#ff6a1f",
  },
  wild: {
    sky: ["#120f3d", "#3b2a86", "#4f86a8", "#c4f59a"],
    planet: "#ffd0f0",
    ring: "#b48cf0",
    hills: ["#4f8f96", "#35607f"],
    crust: "#e4ffb0",
    soil: "#69b578",
    rock: "#243457",
    glow: "#a6ff4d",
  },
};

/** What is drawn over what. */
export const LAYERS = { sky: -9, scenery: -3, ground: -2, props: 1, buggy: 3, tags: 8 };
