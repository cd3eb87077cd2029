import { Flyer, type Step, type Validators } from "@cosmic/core";
import { CODECS, describe } from "@cosmic/core/internal";
import type { Story } from "inkjs";
import * as v from "valibot";
import type { Line } from "../dialogue/line.ts";
import { InkStory, type InkValue, plain } from "./ink-story.ts";
import { stateCodec } from "./saved-state.ts";

/** A short name and a colon at the start of a line, as in `Mara: Hello.` */
const SPEAKER = /^([^\s:：<>][^:：<>.!?,]{0,23})(?::\s+|：)(.+)$/s;
/** More lines than this without any words are taken for an endless loop. */
const MOST_BLANK_LINES = 10_000;

/**
 * An ink story in play: its variables, what has been read, and where it is. Add one when the game
 * starts, and keep it from level to level. An {@link InkDialogue} shows it.
 * @example step.add(new Ink(), { story: village }).set("hero", "Wren");
 */
export class Ink extends Flyer {
  /** What a save's fields must be. */
  static validators: Validators = { story: v.nullable(v.instance(InkStory)) };
  /** @internal */
  static [CODECS] = { state: stateCodec };

  /** The story, from the game's `resources`. */
  story: InkStory | null = null;
  /** @internal inkjs's state as JSON, or empty at the beginning. */
  state = "";
  /** The latest words. They stay on show with any choices that come without words of their own. */
  private words = "";

  /** The value of one of the story's `VAR`s. */
  get(name: string): InkValue {
    return this.#story.read(this.state, (story) => plain(variablesWith(name, story).$(name)));
  }

  /** Changes one of the story's `VAR`s. */
  set(name: string, value: InkValue): void {
    this.#change((story) => variablesWith(name, story).$(name, value));
  }

  /** What the story has just said, with any choices that follow, or nothing if it has stopped. */
  get line(): Line | undefined {
    return this.#story.read(this.state, (story) => {
      const answers = story.currentChoices.map((choice) => choice.text);
      if (!wordsOf(story) && answers.length === 0) return undefined;
      const [, speaker = "", text = this.words] = SPEAKER.exec(this.words) ?? [];
      return { speaker, text, answers, tags: story.currentTags ?? [] };
    });
  }

  /** Goes to a knot, or to `"knot.stitch"`, and on to its first line. */
  goTo(step: Step, knot: string): void {
    if (!this.#story.contents.has(knot)) {
      throw new RangeError(`the ink story has no knot called ${describe(knot)}`);
    }
    this.words = "";
    this.#play(step, (story) => story.ChoosePathString(knot));
  }

  /** Goes on to the next line. Where the line has answers, give the place of the one to take. */
  next(step: Step, answer = -1): void {
    this.#play(step, (story) => {
      if (story.currentChoices.length > 0) story.ChooseChoiceIndex(answer);
    });
  }

  #play(step: Step, steer: (story: Story) => void): void {
    this.#change((story) => {
      // Until the story has a seed, it takes one from the world.
      story.state.storySeed ||= step.random.integer(1, 1_000_000);
      steer(story);
      story.state.ResetOutput();
      for (let lines = 0; story.canContinue && !wordsOf(story); lines++) {
        if (lines === MOST_BLANK_LINES) throw new RangeError("the ink story loops without a word");
        story.Continue();
      }
      this.words = wordsOf(story) || this.words;
    }, step);
  }

  #change(edit: (story: Story) => void, step?: Step): void {
    this.state = this.#story.change(this.state, edit, step);
  }

  get #story(): InkStory {
    if (this.story) return this.story;
    throw new TypeError("an Ink needs a story: step.add(new Ink(), { story })");
  }
}

function wordsOf(story: Story): string {
  return story.currentText?.trim() ?? "";
}

function variablesWith(name: string, { variablesState }: Story): Story["variablesState"] {
  if (variablesState.GlobalVariableExistsWithName(name)) return variablesState;
  throw new RangeError(`the ink story has no variable called ${describe(name)}`);
}
