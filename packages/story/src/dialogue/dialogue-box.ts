import {
  Burst,
  Camera,
  type Census,
  type Choice,
  type Drawing,
  type Kind,
  Modal,
  markup,
  richText,
  type Step,
  type View,
} from "@cosmic/core";
import { Transition } from "../transitions/transition.ts";
import { takesTurns } from "../turns.ts";
import { drawBox } from "./draw-box.ts";
import { type DialogueStyle, LABELS, type Line, type Reply } from "./line.ts";

const NEXT = "next";
const LETTERS_PER_BLIP = 4;
const PLAIN: DialogueStyle = {};

/**
 * Shows lines in a box, with a speaker, a typewriter and answers, while the world is paused. The
 * game's controls must have a `choice`. {@link Dialogue}, {@link Cutscene} and `InkDialogue` are
 * each one of these; extend it yourself to take lines from somewhere else.
 */
export abstract class DialogueBox extends Modal {
  /** How many letters of the line show. */
  typed = 0;

  /** The line to show now, if there is one. Must change nothing. */
  abstract line(census: Census): Line | undefined;

  /** Goes on from the line, which the player has read or answered. */
  protected abstract advance(step: Step, reply: Reply): void;

  /** Override it to give the box the game's own look. */
  style(_census: Census): DialogueStyle {
    return PLAIN;
  }

  /** Define it to let only one player go on and answer. By default any may. */
  listener?(census: Census): number;

  /** Cameras, bursts and a fade that has begun carry on. Add to the list what else should. */
  override allows(): readonly Kind[] {
    return [Camera, Burst, Transition];
  }

  /** Whether some of the line has yet to show. */
  isTyping(census: Census): boolean {
    if (takesTurns(census)) return false;
    return this.typed < this.#lettersOf(this.line(census)?.text ?? "", census).length;
  }

  /** The line's answers, or else `"next"`. */
  override choices(census: Census, player = 0): readonly Choice[] {
    const line = this.line(census);
    if (!line || (this.listener?.(census) ?? player) !== player) return [];
    const answers = this.isTyping(census) ? [] : this.#answersTo(line, census);
    const plain = answers.map((it) => ({ ...it, label: this.#plain(it.label, census) }));
    if (plain.length > 0) return plain;
    return [{ id: NEXT, label: this.style(census).labels?.next ?? LABELS.next, role: "next" }];
  }

  /** A first `"next"` shows the rest of the line, and a second goes on. */
  override choose(id: string, step: Step, _player = 0, typed = ""): void {
    const line = this.line(step);
    if (!line) return;
    if (this.isTyping(step)) {
      this.typed = this.#lettersOf(line.text, step).length;
      return;
    }
    const index = line.entry ? -1 : this.#answersTo(line, step).findIndex((each) => each.id === id);
    this.typed = 0;
    this.advance(step, { index, text: line.answers?.[index] ?? typed });
  }

  /** The whole line at once, for a screen reader. */
  override choicePrompt(census: Census): string {
    const { speaker, text = "" } = this.line(census) ?? {};
    return (speaker ? `${speaker}: ` : "") + this.#plain(text, census);
  }

  /** Types. */
  override tick(step: Step): void {
    const letters = this.#lettersOf(this.line(step)?.text ?? "", step);
    if (this.typed >= letters.length || takesTurns(step)) return;
    const { lettersPerSecond = 50, voice } = this.style(step);
    const blips = Math.floor(this.typed / LETTERS_PER_BLIP);
    this.typed += Math.min(lettersPerSecond * step.dt, letters.length);
    if (!voice || Math.floor(this.typed / LETTERS_PER_BLIP) === blips) return;
    const letter = letters.charCodeAt(Math.min(this.typed, letters.length) - 1);
    step.play(voice, undefined, { pitch: 1 + (letter % 5) / 10 });
  }

  /** Draws the box, if there is a line. */
  override draw(view: View): Drawing {
    const line = this.line(view);
    if (!line) return undefined;
    const [isTyping, answers] = [this.isTyping(view), this.#answersTo(line, view)];
    const typed = isTyping ? this.typed : Infinity;
    return drawBox({ line, typed, isTyping, answers }, this.style(view), view);
  }

  #answersTo({ answers = [], entry }: Line, census: Census): Choice[] {
    if (entry)
      return [{ id: "type", label: this.style(census).labels?.type ?? LABELS.type, entry }];
    // With its words in its id, a late pick cannot answer the next question.
    return answers.map((label, at) => ({ id: `${at + 1}. ${label}`.slice(0, 40), label }));
  }

  /** Words without their tags, and with one character for each icon. */
  #lettersOf(words: string, census: Census): string {
    return richText(markup(words, this.style(census).tags)).text;
  }

  #plain(words: string, census: Census): string {
    return this.#lettersOf(words, census).replace(/\ufffc ?/g, "");
  }
}
