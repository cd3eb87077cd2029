import {
  type Body,
  type Census,
  type Drawing,
  Flyer,
  type Step,
  Timer,
  type View,
} from "@cosmic/core";
import { readyNotice, waitingNotice } from "../art/notices.ts";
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
    if (needsRoom && dangers(step).length > 0) return;
    const player = board?.takeShip();
    if (player === undefined) step.end("lost", { message: board?.result });
    else step.add(new Ship(), { position: step.space.center, player });
    this.pause.restart();
  }

  override draw(view: View): Drawing {
    const next = view.first(Scoreboard)?.next;
    if (view.first(Ship) || next === undefined) return undefined;
    const words = view.setup(setup).players > 1 ? `PLAYER ${next + 1}` : "GET READY";
    const awaited = this.pause.running ? [] : dangers(view);
    return [
      readyNotice(words, next, this.pause.progress, view),
      awaited[0] && waitingNotice(nameOf(awaited[0]), awaited, ELBOW_ROOM, view),
    ];
  }
}

/** What the next ship is waiting for, with what takes longest to pass first. */
function dangers(census: Census): Body[] {
  const rocks = census.every(Rock).filter((rock) => {
    const toSpot = census.space.offset(rock, census.space.center);
    const approaching = toSpot.dot(rock.velocity) > 0;
    return toSpot.length <= (approaching ? ELBOW_ROOM : rock.radius + SHIP_RADIUS);
  });
  return [...census.every(Saucer), ...rocks, ...census.every(Missile)];
}

function nameOf(danger: Body): string {
  if (danger instanceof Saucer) return "THE SAUCER";
  return danger instanceof Rock ? "ROCKS" : "MISSILES";
}
