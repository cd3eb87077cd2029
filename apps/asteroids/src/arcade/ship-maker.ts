import { type Drawing, Flyer, type Step, Timer, type View } from "@cosmic/core";
import { readyNotice } from "../art/notices.ts";
import { setup } from "../setup.ts";
import { Missile } from "./missiles.ts";
import { Rock } from "./rock.ts";
import { Saucer } from "./saucer.ts";
import { Scoreboard } from "./scoreboard.ts";
import { SHIP_RADIUS, Ship } from "./ship.ts";

const ELBOW_ROOM = 200;

/** Brings on the next ship when it is safe, or ends the game when there is none to bring. */
export class ShipMaker extends Flyer {
  pause = new Timer(3);

  override tick(step: Step): void {
    if (step.first(Ship)) return;
    this.pause.rings(step.dt);
    if (this.pause.running) return;
    const board = step.first(Scoreboard);
    // Version 1 waited for a safe centre even when no ship was coming.
    const needsRoom = board?.next !== undefined || step.rulesVersion < 2;
    if (needsRoom && !isSafe(step)) return;
    const player = board?.takeShip();
    if (player === undefined) step.end("lost", { message: board?.result });
    else step.add(new Ship(), { position: step.space.center, player });
    this.pause.restart();
  }

  override draw(view: View): Drawing {
    const next = view.first(Scoreboard)?.next;
    if (view.first(Ship) || next === undefined) return undefined;
    const words = view.setup(setup).players > 1 ? `PLAYER ${next + 1}` : "GET READY";
    return readyNotice(words, next, this.pause.progress, view);
  }
}

function isSafe(step: Step): boolean {
  if (step.first(Missile) || step.first(Saucer)) return false;
  return step.every(Rock).every((rock) => {
    const toSpot = step.space.offset(rock, step.space.center);
    const approaching = toSpot.dot(rock.velocity) > 0;
    return toSpot.length > (approaching ? ELBOW_ROOM : rock.radius + SHIP_RADIUS);
  });
}
