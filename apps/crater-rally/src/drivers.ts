import { type Autopilot, shortest, type World } from "@cosmic/core";
import { Buggy } from "./buggy/buggy.ts";
import type { controls } from "./controls.ts";
import { Ground } from "./ground.ts";
import { Prop } from "./props/breakables.ts";

interface Skill {
  /** How far it presses the pedal. */
  readonly throttle: number;
  /** The fuel that it waits for before it boosts on an open road. */
  readonly savesUp: number;
  /** Whether it hops over rivals, and whether over props too. */
  readonly overtakes: boolean;
  readonly dodges: boolean;
}

/** A driver that decides from the world alone. */
function driver({ throttle, savesUp, overtakes, dodges }: Skill): Autopilot<typeof controls> {
  return (world, player) => {
    const buggy = Buggy.of(world, player);
    const ground = world.first(Ground);
    if (!buggy || !ground || buggy.isParked) return {};
    const isNear = ({ x, y }: Buggy | Prop, from: number, to: number): boolean => {
      const ahead = shortest(x - buggy.x, world.space.width);
      return ahead > from && ahead < to && Math.abs(y - buggy.y) < 45;
    };
    const isBlocked =
      overtakes && world.every(Buggy).some((other) => !other.isGhost && isNear(other, 30, 105));
    const isAtEdge = !ground.chasmAt(buggy.x) && isLeap(ground, buggy.x + 70);
    const isAtProp =
      dodges && world.every(Prop).some((prop) => prop.isAsleep && isNear(prop, 110, 170));
    const hop =
      buggy.canHop &&
      (isAtEdge || isAtProp || (isBlocked && buggy.fuel > 0.3 && isAlert(world, player)));
    const isPassing = isBlocked && buggy.takeOff.running;
    const boost = buggy.isBoosting || isPassing || (buggy.fuel >= savesUp && buggy.canHop);
    return { drive: throttle, hop, boost };
  };
}

/** A bridge has level ends, and needs no hop. */
function isLeap(ground: Ground, x: number): boolean {
  const chasm = ground.chasmAt(x);
  return !!chasm && ground.heightAt(chasm.from) < chasm.rim;
}

/** Drivers take turns to see their chance, or a whole queue would hop as one. */
function isAlert(world: World, player: number): boolean {
  return Math.floor(world.time * 2 + player) % 3 === 0;
}

export const drivers = {
  Rookie: driver({ throttle: 0.75, savesUp: 1, overtakes: false, dodges: false }),
  Rival: driver({ throttle: 0.875, savesUp: 0.9, overtakes: true, dodges: false }),
  Ace: driver({ throttle: 1, savesUp: 0.6, overtakes: true, dodges: true }),
};
