import { type Drawing, Flyer, type View } from "@cosmic/core";
import { chargeGauge, playerPanel } from "../art/panels.ts";
import { Scoreboard } from "./scoreboard.ts";
import { Ship } from "./ship.ts";

/** Shows scores, ships and the hyperspace charge. */
export class Dashboard extends Flyer {
  override draw(view: View): Drawing {
    const board = view.first(Scoreboard);
    const ship = view.first(Ship);
    return [
      board?.players.map((player, seat) =>
        playerPanel(player, seat, player === board.player, view),
      ),
      ship && chargeGauge(ship.hyperspace.charge, view),
    ];
  }
}
