import type { Census, Choice, Drawing, Step, Validators, View } from "@cosmic/core";
import { Modal } from "@cosmic/core";
import { CODECS } from "@cosmic/core/internal";
import * as v from "valibot";
import { DialogueBox } from "../dialogue/dialogue-box.ts";
import { drawCornerButton } from "../dialogue/draw-box.ts";
import { LABELS, type Line, type Reply } from "../dialogue/line.ts";
import { type Curtain, drawCurtain, effectSchema } from "../transitions/curtain.ts";
import { takesTurns } from "../turns.ts";
import { type Cursor, type Cursors, cursorsAfter, cursorsCodec } from "./cursors.ts";
import { isScriptStep, type OutlineItem, outlineOf } from "./outline.ts";
import type { Progress, Script, ScriptStep } from "./script.ts";

const SKIP = "skip";
/** Skipping plays at most this many steps' worth of the script in one. */
const SKIPPING_SPEED = 600;

/**
 * Plays a {@link Script} while the world is paused, and then leaves.
 * @example step.add(new Cutscene(), { script: scripts.opening });
 */
export class Cutscene extends DialogueBox {
  /** What a save's fields must be. */
  static validators: Validators = {
    script: v.array(v.custom(isScriptStep, "expected a step of a script")),
    curtain: v.object({
      effect: effectSchema,
      color: v.string(),
      cover: v.number(),
      isOpening: v.boolean(),
    }),
  };
  /** @internal */
  static [CODECS] = { cursors: cursorsCodec };

  /** What it plays. It must be among the game's `resources`. */
  script: Script = [];
  /** Whether the player is offered "Skip". */
  canSkip = true;
  /** While true, lines are not shown and time is hurried. Every step still has its effect. */
  isSkipping = false;
  /** @internal */
  cursors: Cursors = null;
  /** @internal */
  curtain: Required<Curtain> & { readonly cover: number; readonly isOpening: boolean } = {
    effect: "fade",
    color: "#000",
    cover: 0,
    isOpening: false,
  };

  /** What the script is saying. */
  line(census: Census): Line | undefined {
    const cursor = this.#speaking;
    return cursor && this.#actionAt(cursor).line?.(census);
  }

  /** The line's choices, and `"skip"`. */
  override choices(census: Census, player = 0): readonly Choice[] {
    const skip = (this.listener?.(census) ?? player) === player && this.#skipChoice(census);
    // In a game of turns, the script goes on between two lines only if someone takes a turn.
    const isStalled = takesTurns(census) && !this.#speaking;
    const next: Choice = {
      id: "next",
      label: this.style(census).labels?.next ?? LABELS.next,
      role: "next",
    };
    return [...(isStalled ? [next] : super.choices(census, player)), ...(skip ? [skip] : [])];
  }

  /** Goes on from the line, or begins to skip. */
  override choose(id: string, step: Step, player = 0, typed = ""): void {
    if (id !== SKIP) super.choose(id, step, player, typed);
    else [this.isSkipping, this.typed] = [true, 0];
  }

  /** Plays on. */
  override move(step: Step): void {
    this.cursors ??= this.script.length > 0 ? [{ at: 0, seconds: 0 }] : [];
    for (let round = 0; round < SKIPPING_SPEED; round++) {
      const results = this.#runAll(step);
      const isHurried = this.isSkipping || takesTurns(step);
      if (!isHurried || results.includes("acted") || !results.includes("busy")) break;
    }
    if (this.cursors.length === 0) step.remove(this);
  }

  /** Types. In a game of turns it also begins, in the turn that added it. */
  override tick(step: Step): void {
    if (!this.cursors && takesTurns(step)) this.move(step);
    super.tick(step);
  }

  /** Draws any fade, the box and "Skip". */
  override draw(view: View): Drawing {
    const { curtain } = this;
    // Under a newer modal it offers nothing.
    const skip = view.every(Modal).at(-1) === this && this.#skipChoice(view);
    return [
      drawCurtain(curtain, curtain.cover, curtain.isOpening, view),
      super.draw(view),
      skip && drawCornerButton(skip, this.style(view), view),
    ];
  }

  /** Goes on from the step that is speaking. */
  protected advance(step: Step, reply: Reply): void {
    const cursor = this.#speaking;
    if (!cursor) return;
    const list = this.#actionAt(cursor).replied?.(step, reply);
    this.#finish(cursor, list === undefined ? [] : [list]);
  }

  /** Gives every cursor one step's time. */
  #runAll(step: Step): Progress[] {
    return (this.cursors ?? []).flatMap((cursor) => this.#run(step, cursor));
  }

  #run(step: Step, first: Cursor): Progress[] {
    const results: Progress[] = [];
    const queue = [first];
    for (const cursor of queue) {
      const seconds = cursor.seconds + step.dt;
      const progress = this.#actionAt(cursor).run(step, this, seconds);
      results.push(progress);
      if (progress === "busy" || progress === "blocked") {
        this.#replace(cursor, [{ at: cursor.at, seconds }]);
        continue;
      }
      const following = this.#finish(cursor, typeof progress === "string" ? [] : progress);
      // A step that took time has used this step's, so that two waits add up exactly.
      const tookTime = progress === "done" && cursor.seconds > 0 && !this.#actionAt(cursor).line;
      if (tookTime) results.push("busy");
      else if (progress !== "acted") queue.push(...following);
    }
    return results;
  }

  #finish(cursor: Cursor, lists: readonly number[]): Cursor[] {
    const others = (this.cursors ?? []).filter((each) => each !== cursor);
    const following = cursorsAfter(this.script, cursor, lists, others);
    this.#replace(cursor, following);
    return following;
  }

  #replace(cursor: Cursor, others: readonly Cursor[]): void {
    this.cursors = (this.cursors ?? []).flatMap((each) => (each === cursor ? others : each));
  }

  /** Lines that come up together take turns, and the one that has waited longest is first. */
  get #speaking(): Cursor | undefined {
    const lines = this.cursors?.filter((it) => it.seconds > 0 && this.#actionAt(it).line);
    return lines?.sort((one, other) => other.seconds - one.seconds)[0];
  }

  #skipChoice(census: Census): Choice | undefined {
    const cursor = this.#speaking;
    const isAsking = cursor && this.#actionAt(cursor).replied;
    if (!this.canSkip || this.isSkipping || isAsking) return undefined;
    return { id: SKIP, label: this.style(census).labels?.skip ?? LABELS.skip, role: "back" };
  }

  #actionAt({ at }: Cursor): ScriptStep {
    return (outlineOf(this.script).items[at] as OutlineItem).action;
  }
}
