import { type Body, type Input, type Kind, Modal, type World } from "@cosmic/core";
import { TileMap } from "@cosmic/tiles";
import type { controls } from "../controls.ts";
import { Crawler, Prickler } from "../creatures/crawlers.ts";
import { Ember } from "../creatures/ember.ts";
import { Moth } from "../creatures/moth.ts";
import { Lift } from "../features/lift.ts";
import { Stalactite } from "../features/stalactite.ts";
import { Pip } from "../pip.ts";
import { Dialogue } from "../screens/dialogue.ts";
import { Crumble } from "../terrain/crumble.ts";
import { bearingFrom } from "./route.ts";

type Caves = World<typeof controls>;
type Move = Input<typeof controls>;

/** On the ground, it chooses a move once in this many steps. */
const STRIDE = 6;
const LONGEST_TRIAL = 600;
const DANGERS: readonly Kind<Body>[] = [Crawler, Prickler, Moth, Ember, Stalactite];

/**
 * Follows the route that is drawn on each map. In the air it steers by reflex. On the ground it
 * tries moves in a clone of the world, and makes the first that is safe and gains ground.
 */
export function autopilot(world: Caves): Move {
  const [pip, notice] = [world.first(Pip), world.first(Modal)];
  if (notice) return { jump: !world.first(Dialogue)?.isTyping(world) && world.steps % 30 === 0 };
  if (!pip || pip.isHurt) return {};
  return isChoosing(world, pip) ? choose(world, pip) : reflex(world, pip);
}

function isChoosing(world: Caves, pip: Pip): boolean {
  return pip.onFloor && world.steps % STRIDE === 0;
}

function reflex(world: Caves, pip: Pip): Move {
  if (pip.onFloor) return { run: pip.steering };
  const { waypoint } = bearingFrom(world, pip.foothold);
  const across = world.space.offset(pip, waypoint).x;
  const isDescent = world.space.offset(pip.foothold, waypoint).y > 24;
  const floor = world.first(TileMap)?.cellAt(world, { x: pip.x, y: pip.foothold.y + 12 }, "ground");
  return {
    // It allows for the distance that Pip needs to stop.
    run: towards(across - pip.vx / 16),
    jump: pip.vy < 0 || !isDescent,
    down: isDescent && Math.abs(across) < 8 && floor?.tile.type === "Cracked",
  };
}

function choose(world: Caves, pip: Pip): Move {
  // Most of the work is done while waiting for a lift or an ember, so it looks less often then.
  if (pip.steering === 0 && pip.vx === 0 && world.steps % (2 * STRIDE) > 0) return {};
  const back = -pip.facing;
  const retreats = [{}, { run: back }, { run: -back }, { jump: true }, { run: back, jump: true }];
  return advance(world, pip) ?? retreats.find((move) => turnsOutWell(world, move)) ?? {};
}

/** A walk or a leap that is safe and gains ground, if there is one. */
function advance(world: Caves, pip: Pip): Move | undefined {
  const { waypoint, left } = bearingFrom(world, pip);
  const way = world.space.offset(pip, waypoint);
  const run = towards(way.x);
  const [walk, leap] = [{ run }, { run, jump: true }];
  const isLedge = way.y < -12 && Math.abs(way.x) < 48 && !isOn(Lift, world, pip);
  return (isLedge ? [leap, walk] : [walk, leap]).find((move) =>
    turnsOutWell(world, move, left - 1),
  );
}

/** Tries a move in a clone. It must leave less of the route than `most`, and Pip in safety. */
function turnsOutWell(world: Caves, move: Move, most = Infinity): boolean {
  const trial = world.clone();
  const pip = trial.first(Pip) as Pip;
  const isOver = (): boolean => pip.isHurt || !!trial.ending || !!trial.first(Modal);
  const flyUntil = (isDone: () => boolean): void => {
    while (!isDone() && !isOver() && trial.steps < world.steps + LONGEST_TRIAL) {
      trial.step(reflex(trial, pip));
    }
  };
  trial.step(move);
  flyUntil(() => isChoosing(trial, pip));
  if (isOver()) return !pip.isHurt;
  if (bearingFrom(trial, pip).left >= most) return false;
  // A crumbling ledge is no place to stop, so there must be a way on from it.
  if (isOn(Crumble, trial, pip)) return advance(trial, pip) !== undefined;
  const end = trial.steps + vigilOf(trial, pip);
  while ((trial.steps < end || pip.vx !== 0) && pip.onFloor && !isOver()) trial.step();
  flyUntil(() => pip.onFloor);
  return !pip.isHurt;
}

/** For how many steps Pip must then be able to stand unharmed, to have time to dodge. */
function vigilOf(world: Caves, pip: Pip): number {
  const isNear = (danger: Body): boolean => Math.abs(world.space.offset(pip, danger).x) < 56;
  if (!DANGERS.some((kind) => world.every(kind).some(isNear))) return 0;
  return isOn(Lift, world, pip) ? 36 : 16;
}

function isOn(kind: Kind, world: Caves, pip: Pip): boolean {
  return world.find(kind, pip.floorId) !== undefined;
}

function towards(offset: number): number {
  return Math.abs(offset) < 2 ? 0 : Math.sign(offset);
}
