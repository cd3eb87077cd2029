import { Burst, bounded, defineGame } from "@cosmic/core";
import { autopilot } from "./autopilot.ts";
import { controls } from "./controls.ts";
import { Ring, Wrestler } from "./flyers.ts";

export default defineGame({
  name: "my-game",
  version: 1,
  space: bounded(800, 600),
  players: 2,
  kinds: { Ring, Wrestler, Burst },
  controls,
  start(step) {
    step.add(new Ring(), { position: step.space.center }).startBout(step);
  },
  score: (world, player) => world.first(Ring)?.wins[player] ?? 0,
  autopilot,
  menu: { bots: { Bruiser: { sees: "world", decide: autopilot }, Dummy: () => ({}) } },
});
