import type { Step, Validators } from "@cosmic/core";
import * as v from "valibot";
import { DialogueBox } from "./dialogue-box.ts";
import type { Line, Reply } from "./line.ts";

export const lineSchema: v.GenericSchema<Line> = /* @__PURE__ */ v.object({
  speaker: v.exactOptional(v.string()),
  text: v.string(),
  answers: v.exactOptional(v.array(v.string())),
  entry: v.exactOptional(v.object({ maxLength: v.number(), initial: v.exactOptional(v.string()) })),
  tags: v.exactOptional(v.array(v.string())),
});

/**
 * Says some lines, one after another, and then leaves.
 * @example step.add(new Dialogue(), { lines: [{ speaker: "Mara", text: "Mind the well." }] });
 */
export class Dialogue extends DialogueBox {
  /** What a save's fields must be. */
  static validators: Validators = { lines: v.array(lineSchema) };

  /** What is left to say. The first is on show. */
  lines: readonly Line[] = [];

  /** Define it to act on an answer, or on what was typed. It may add to `lines`. */
  onReply?(step: Step, reply: Reply, line: Line): void;

  /** The first of its lines. */
  line(): Line | undefined {
    return this.lines[0];
  }

  /** Types, or leaves if it was given nothing to say. */
  override tick(step: Step): void {
    if (this.lines.length === 0) step.remove(this);
    super.tick(step);
  }

  /** Goes on to the next line, or leaves. */
  protected advance(step: Step, reply: Reply): void {
    const [line, ...rest] = this.lines;
    this.lines = rest;
    if (line?.entry || line?.answers?.length) this.onReply?.(step, reply, line);
    if (this.lines.length === 0) step.remove(this);
  }
}
