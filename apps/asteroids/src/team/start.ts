import type { Step } from "@cosmic/core";
import { SaucerMaker } from "../arcade/saucer-maker.ts";
import { Scoreboard } from "../arcade/scoreboard.ts";
import { StarField } from "../arcade/star-field.ts";
import { Thumper } from "../arcade/thumper.ts";
import { WaveMaker } from "../arcade/wave-maker.ts";
import { Hangar } from "./hangar.ts";
import { MissionControl } from "./mission-control.ts";
import { TeamMissile, TeamShip } from "./team-ship.ts";

export const teamKinds = { Hangar, MissionControl, TeamMissile, TeamShip };

export function startTeam(step: Step, players: number): void {
  step.add(new StarField());
  // The whole team is the board's one player, whose ships are the spares that it earns.
  step.add(new Scoreboard(), { players: [{ score: 0, ships: 0 }] });
  // A team starts at a later wave, so that there are rocks enough to go round.
  step.add(new WaveMaker(), { waves: players - 1 });
  step.add(new SaucerMaker());
  step.add(new Thumper());
  step.add(new MissionControl());
  for (let player = 0; player < players; player++) step.add(new Hangar(), { player }).launch(step);
}
