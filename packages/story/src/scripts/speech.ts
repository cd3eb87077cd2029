import type { Census, Step } from "@cosmic/core";
import type { Line } from "../dialogue/line.ts";
import { type Script, type ScriptStep, settle, type Varying } from "./script.ts";

/** One answer to an {@link ask}. */
export interface Answer {
  /** Its words. */
  readonly label: string;
  /** What happens if it is picked. */
  readonly steps?: Script;
  /** Offers it only while this is true. */
  when?(census: Census): boolean;
}

/**
 * Shows a line until the player goes on. With an empty speaker it is narration.
 * @example say("Mara", (census) => `Good morning, ${census.first(Hero)?.name}.`)
 */
export function say(speaker: Varying<string>, text: Varying<string>): ScriptStep {
  return {
    type: "say",
    name: typeof text === "string" ? text : "",
    given: text,
    line: (census) => ({ speaker: settle(speaker, census), text: settle(text, census) }),
    run: (_step, scene) => (scene.isSkipping ? "done" : "blocked"),
  };
}

/**
 * Asks a question, and takes the steps of the answer. Skipping stops here.
 * @example ask("Mara", "Will you help?", [{ label: "Yes", steps: thanks }, { label: "No" }])
 */
export function ask(
  speaker: Varying<string>,
  text: Varying<string>,
  answers: readonly Answer[],
): ScriptStep {
  const offered = (census: Census): Answer[] => answers.filter((it) => it.when?.(census) ?? true);
  return {
    ...question(speaker, text, (census) => ({ answers: offered(census).map((it) => it.label) })),
    lists: answers.map(({ steps = [] }) => steps),
    replied(step, { index }) {
      const answer = offered(step)[index];
      return answer && answers.indexOf(answer);
    },
  };
}

/**
 * Asks the player to type something, and gives it to `take`. Skipping stops here.
 * @example askText("Mara", "Your name?", { maxLength: 12 }, (step, name) => christen(step, name))
 */
export function askText(
  speaker: Varying<string>,
  text: Varying<string>,
  entry: NonNullable<Line["entry"]>,
  take: (step: Step, typed: string) => void,
): ScriptStep {
  return {
    ...question(speaker, text, () => ({ entry })),
    type: "askText",
    replied: (step, reply) => void take(step, reply.text),
  };
}

function question(
  speaker: Varying<string>,
  text: Varying<string>,
  rest: (census: Census) => Partial<Line>,
): ScriptStep {
  const saying = say(speaker, text);
  return {
    type: "ask",
    name: saying.name,
    given: text,
    line: (census) => ({ text: "", ...saying.line?.(census), ...rest(census) }),
    run(_step, scene) {
      scene.isSkipping = false;
      return "blocked";
    },
  };
}
