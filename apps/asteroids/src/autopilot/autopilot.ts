import { Body, clamp, type Input, turnBetween, type World } from "@cosmic/core";
import { ShipMissile } from "../arcade/missiles.ts";
import { Bullet } from "../classic/bullet.ts";
import type { controls } from "../controls.ts";
import { shipOf } from "../ship-of.ts";
import { isFriend } from "../team/team-ship.ts";
import { blipOf, closestPass } from "./blip.ts";
import { escapeFrom } from "./dodging.ts";
import { bestAim, isLinedUp } from "./gunnery.ts";

/** Above this speed it burns whenever it happens to face backwards. */
const CRUISE = 40;

/** Dodges what is about to hit, and otherwise shoots whatever is not already done for. */
export function autopilot(world: World, player: number): Input<typeof controls> {
  const ship = shipOf(world, player);
  if (!ship) return {};
  const { handling } = ship;
  const shots = [...world.every(ShipMissile), ...world.every(Bullet)];
  const others = world.every(Body).filter((body) => body !== ship && !isFriend(body));
  const hazards = others.map((body) => blipOf(body, ship, world.space));
  const targets = hazards.filter(({ body }) => !shots.some((shot) => dooms(shot, body, world)));
  // Each shot needs a fresh press, so the trigger is let go on every other step.
  const fire = world.steps % 2 === 0 && isLinedUp(ship, handling, targets);

  const way = escapeFrom(hazards, ship, handling);
  if (way) return { turn: way.turn, thrust: way.thrust, fire, jump: way.impact <= 0.05 };

  const heading = bestAim(ship, handling, targets) ?? ship.velocity.angle + 180;
  const turn = clamp(turnBetween(ship.angle, heading) / (handling.turnRate * world.dt), -1, 1);
  const facesBack = Math.abs(turnBetween(ship.angle, ship.velocity.angle)) > 125;
  // Whole turns only, as a person's keys give, which also keeps recordings short.
  return { turn: Math.round(turn), thrust: facesBack && ship.velocity.length > CRUISE, fire };
}

function dooms(shot: ShipMissile | Bullet, body: Body, { space }: World): boolean {
  const { offset, drift } = blipOf(body, shot, space);
  return closestPass(offset, drift, shot.secondsLeft) < body.radius + shot.radius;
}
