import { type Drawing, type Step, Timer, type View } from "@cosmic/core";
import { ShipMissile } from "../arcade/missiles.ts";
import type { Piece } from "../arcade/piece.ts";
import { Ship } from "../arcade/ship.ts";
import { shield, shipColor, shot } from "../art/ship.ts";

/** One of several ships in the field at once. It passes through its friends and their fire. */
export class TeamShip extends Ship {
  /** Friends are always firing, so the field is never safe to enter without one. */
  shield = new Timer(3);

  override get seat(): number {
    return this.player;
  }

  override passesThrough(other: Piece): boolean {
    return this.shield.running || isFriend(other);
  }

  protected override missilesInFlight(step: Step): number {
    return step.every(TeamMissile).filter(({ player }) => player === this.player).length;
  }

  protected override newMissile(): TeamMissile {
    return new TeamMissile(this.player);
  }

  override tick(step: Step): void {
    super.tick(step);
    this.shield.rings(step.dt);
  }

  override draw(view: View): Drawing {
    return [super.draw(view), shield(this.player, this.shield.left, this.angle)];
  }
}

export class TeamMissile extends ShipMissile {
  /** Who fired it, from 0. */
  player: number;

  constructor(player = 0) {
    super();
    this.player = player;
  }

  override passesThrough(other: Piece): boolean {
    return isFriend(other);
  }

  override draw(): Drawing {
    return shot(this, shipColor(this.player), this.secondsLeft);
  }
}

export function isFriend(body: object): boolean {
  return body instanceof TeamShip || body instanceof TeamMissile;
}
