import { type Drawing, Flyer, type Step, Timer, type View } from "@cosmic/core";
import { MISSILE } from "../arcade/missiles.ts";
import { Scoreboard } from "../arcade/scoreboard.ts";
import { teamPanel } from "../art/panels.ts";
import { Hangar } from "./hangar.ts";

/** Shows the team's score, and ends the game when its last ship has gone. */
export class MissionControl extends Flyer {
  /** The last ship's missiles may still earn another. */
  lastHope = new Timer(MISSILE.seconds);

  override tick(step: Step): void {
    if (step.every(Hangar).some((hangar) => hangar.flying(step) ?? hangar.stock(step))) {
      this.lastHope.restart();
    } else if (this.lastHope.rings(step.dt)) {
      const score = step.first(Scoreboard)?.player.score;
      step.end("lost", { message: `Game over: the team scored ${score}` });
    }
  }

  override draw(view: View): Drawing {
    const team = view.first(Scoreboard)?.player;
    return team && teamPanel(team, view);
  }
}
