import { type Census, type Drawing, Flyer, polar, type Step, Timer, type View } from "@cosmic/core";
import { Scoreboard } from "../arcade/scoreboard.ts";
import { hangarPanel } from "../art/panels.ts";
import { setup } from "../setup.ts";
import { TeamShip } from "./team-ship.ts";

const FROM_CENTER = 90;

/** One player's ships. When they run out, it draws on the spares that the team has earned. */
export class Hangar extends Flyer {
  player = 0;
  /** In reserve, not counting one that is flying. */
  ships = 4;
  pause = new Timer(3);

  flying(census: Census): TeamShip | undefined {
    return census.every(TeamShip).find(({ player }) => player === this.player);
  }

  /** Where its next ship would come from, if there is one. */
  stock(census: Census): { ships: number } | undefined {
    return [this, census.first(Scoreboard)?.player].find((stock) => stock?.ships);
  }

  override tick(step: Step): void {
    if (this.flying(step)) return;
    this.pause.rings(step.dt);
    if (!this.pause.running) this.launch(step);
  }

  /** The ships start back to back, the first player's facing left. */
  launch(step: Step): void {
    const stock = this.stock(step);
    if (!stock) return;
    stock.ships--;
    const { player } = this;
    const angle = (180 + (360 * player) / step.setup(setup).players) % 360;
    const position = polar(angle, FROM_CENTER).plus(step.space.center);
    step.add(new TeamShip(), { player, position, angle });
    this.pause.restart();
  }

  override draw(view: View): Drawing {
    return hangarPanel(this.player, this.ships, this.flying(view)?.hyperspace.charge, view);
  }
}
