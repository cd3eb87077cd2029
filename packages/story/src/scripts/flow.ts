import type { Census, Step } from "@cosmic/core";
import { ROUNDING } from "@cosmic/core/internal";
import type { Curtain } from "../transitions/curtain.ts";
import type { Cutscene } from "./cutscene.ts";
import { checkSeconds, type Script, type ScriptStep } from "./script.ts";

/** Lets some seconds pass. */
export function wait(seconds: number): ScriptStep {
  checkSeconds("wait", seconds);
  return {
    type: "wait",
    name: String(seconds),
    run: (_step, _scene, passed) => (passed + ROUNDING >= seconds ? "done" : "busy"),
  };
}

/**
 * Changes something gradually. `change` is called in every step, with a share that ends at 1.
 * @example over(2, (step, share) => step.first(Gate)?.raise(share))
 */
export function over(seconds: number, change: (step: Step, share: number) => void): ScriptStep {
  checkSeconds("over", seconds);
  return {
    type: "over",
    given: change,
    name: String(seconds),
    run(step, _scene, passed) {
      const isDone = passed + ROUNDING >= seconds;
      change(step, isDone ? 1 : passed / seconds);
      return isDone ? "done" : "busy";
    },
  };
}

/**
 * Covers the picture, or uncovers it. The dialogue box shows over the cover.
 * @example [fade("out"), say("", "Years later…"), fade("in", 2, { effect: "wipe left" })]
 */
export function fade(way: "out" | "in", seconds = 0.5, curtain: Curtain = {}): ScriptStep {
  checkSeconds("fade", seconds);
  return {
    type: `fade ${way}`,
    name: String(seconds),
    run(_step, scene, passed) {
      const share = passed + ROUNDING >= seconds ? 1 : passed / seconds;
      const isOpening = way === "in";
      // A cover comes off as it went on, unless it is told otherwise.
      const { effect, color } = isOpening
        ? scene.curtain
        : { effect: "fade" as const, color: "#000" };
      scene.curtain = {
        effect: curtain.effect ?? effect,
        color: curtain.color ?? color,
        cover: isOpening ? 1 - share : share,
        isOpening,
      };
      return share === 1 ? "done" : "busy";
    },
  };
}

/**
 * Does something once, even if the cut-scene is skipped. The next step sees any flyer that it adds.
 * @example act((step) => step.add(new Dragon()))
 */
export function act(effect: (step: Step, scene: Cutscene) => unknown): ScriptStep {
  return {
    type: "act",
    given: effect,
    name: "",
    run(step, scene) {
      effect(step, scene);
      return "acted";
    },
  };
}

/**
 * Waits for something to be true, even if the cut-scene is skipped. The flyers that make it true
 * must be among those that the cut-scene `allows`.
 * @example until((census) => !census.first(Boulder))
 */
export function until(test: (census: Census) => boolean): ScriptStep {
  return { type: "until", name: "", given: test, run: (step) => (test(step) ? "done" : "blocked") };
}

/**
 * Takes steps, or lists of steps, side by side, and is done when all of them are.
 * @example together(walk(Hero, gate), [wait(1), say("Mara", "Wait for me!")])
 */
export function together(...parts: readonly (ScriptStep | Script)[]): ScriptStep {
  const lists = parts.map((part) => ("type" in part ? [part] : part));
  return { type: "together", name: "", lists, run: () => [...lists.keys()] };
}

/**
 * Takes one list of steps if a test is true, and otherwise the other.
 * @example branch((census) => !!census.first(Key), [say("Guard", "Go in.")], [say("Guard", "No.")])
 */
export function branch(
  test: (census: Census) => boolean,
  ifTrue: Script,
  ifFalse: Script = [],
): ScriptStep {
  return {
    type: "branch",
    given: test,
    name: "",
    lists: [ifTrue, ifFalse],
    run: (step) => [test(step) ? 0 : 1],
  };
}

/**
 * Gives a step a name for saves to know it by. An update needs this where it adds a step that could
 * be mistaken for its neighbour, such as a line beside one with the same words.
 */
export function named(name: string, step: ScriptStep): ScriptStep {
  return { ...step, type: `${step.type} ${name}`, name: "" };
}
