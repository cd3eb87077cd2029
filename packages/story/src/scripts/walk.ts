import { Body, type Census, type Kind, type Point, Vector } from "@cosmic/core";
import { takesTurns } from "../turns.ts";
import { type ScriptStep, settle, type Varying } from "./script.ts";

/** A body that a script can {@link walk}. */
export interface Walker extends Body {
  /** Define it to turn the body the way that it is being walked. */
  onWalk?(way: Vector): void;
}

/**
 * Takes a body to a place in a straight line, across the seam if that is shorter. Its velocity is
 * set meanwhile, so that it can be drawn walking. If there is no such body, the step is done.
 * @param who A kind, which stands for its oldest body, or a function that finds one.
 * @example walk(Hero, { x: 120, y: 80 }, 40)
 */
export function walk(
  who: Kind<Walker> | ((census: Census) => Walker | undefined),
  to: Varying<Point>,
  speed = 60,
): ScriptStep {
  if (!(speed > 0)) throw new RangeError(`walk: expected a speed above 0, found ${speed}`);
  return {
    type: "walk",
    name: typeof to === "function" ? (placeNames.get(to) ?? "") : `${to.x}, ${to.y}`,
    run(step, scene) {
      const body = isKind(who) ? step.first(who) : who(step);
      if (!body) return "done";
      const { space, dt } = step;
      const target = settle(to, step);
      const way = space.offset(body, target);
      if (way.length > 0) body.onWalk?.(way);
      if (way.length <= speed * dt) {
        body.position = space.wrap(target);
        body.velocity = new Vector();
        return "done";
      }
      body.velocity = way.times(speed / way.length);
      // A body that is not paused moves by itself.
      if (step.isPaused(body) || scene.isSkipping || takesTurns(step)) {
        body.position = space.wrap(body.position.plus(body.velocity.times(dt)));
      }
      return "busy";
    },
  };
}

/** The names of functions that find a named place, which tell one walk from another in a save. */
export const placeNames: WeakMap<object, string> = /* @__PURE__ */ new WeakMap();

function isKind(who: object): who is Kind<Walker> {
  return who === Body || Reflect.get(who, "prototype") instanceof Body;
}
