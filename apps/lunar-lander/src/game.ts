import { bounded, defineGame, type Game, type World } from "@cosmic/core";
import { advice } from "./advice.ts";
import { COLORS, SCREEN } from "./art/theme.ts";
import { LunarLander } from "./lander.ts";
import { Mission } from "./mission.ts";
import { planLanding } from "./planner.ts";
import { controls, type Setup, setup, TURN_SECONDS } from "./setup.ts";

type Flight = World<typeof controls, Setup>;

/** Lunar Lander, for any host. */
export const lunarLander: Game<typeof controls, Setup> = defineGame({
  name: "lunar-lander",
  space: bounded(SCREEN.width, SCREEN.height),
  // Either way a step is a turn. In real time the clock takes them, and not the player.
  rate: ({ mode }) => (mode === "turns" ? "turns" : 1 / TURN_SECONDS),
  kinds: { Mission },
  parts: { LunarLander },
  controls,
  setup,

  start(step, start) {
    step.add(new Mission(), { lander: new LunarLander(start), altitudes: [start.altitude] });
  },

  score(world) {
    return world.ending?.outcome === "won" ? 100 + 10 * landerOf(world).fuel : 0;
  },

  autopilot(world) {
    const oneAtATime = world.setup.mode === "real-time";
    const thrust = planLanding(landerOf(world), { oneAtATime })?.thrusts[0] ?? 0;
    return oneAtATime ? { burn: thrust > 0 } : { thrust };
  },

  observe(world) {
    const { altitude, velocity, fuel } = landerOf(world);
    return { altitude, velocity, fuel };
  },

  menu: {
    title: "Lunar Lander",
    tagline: "Touch down at 10 or slower, and waste no fuel.",
    accent: COLORS.gold,
    options: [
      {
        label: "Mode",
        choices: [
          { label: "Turn by turn", setup: { mode: "turns" } },
          { label: "Real time", setup: { mode: "real-time" } },
        ],
      },
      {
        label: "Descent",
        choices: [
          { label: "Standard", setup: {} },
          { label: "High orbit", setup: { altitude: 500, fuel: 20 } },
          { label: "Falling fast", setup: { altitude: 100, velocity: -20, fuel: 10 } },
          { label: "Last drops", setup: { fuel: 7 } },
        ],
      },
    ],
    pages: [
      {
        title: "Help",
        paragraphs: [
          "Every turn the moon takes 2 from your velocity, and each unit of fuel that you burn adds 4. Reach the ground at -10 or gentler.",
          "In real time two turns pass each second, and Thrust burns one unit in each that it is held or tapped for. Once asked for, the hint follows the flight.",
          "A landing scores 100, and 10 more for each unit left in the tank.",
        ],
      },
    ],
    turn: { label: "Go", seconds: TURN_SECONDS },
    ending: { delay: 2, place: "bottom" },
    hint: (world) => advice(landerOf(world), world.setup.mode === "real-time"),
  },
});

function landerOf(world: Flight): LunarLander {
  return world.first(Mission)?.lander ?? new LunarLander(world.setup);
}
