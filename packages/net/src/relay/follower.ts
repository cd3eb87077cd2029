import type { Checkpoint } from "./checkpoints.ts";
import { type InputLog, PAGE_BYTES } from "./input-log.ts";
import type { Member } from "./member.ts";

/** How far one connection has got in a match: what it has been sent, and what it has hashed. */
export class Follower {
  readonly member: Member;
  /** The last step that it has hashed, and whether it has stopped there. */
  hashedTo: number;
  hasFinished = false;
  hasEnded = false;
  hasBeenToldAgreed = false;
  /** It needs a save of this step or a later one, and has done since that time. */
  need: { readonly step: number; readonly since: number } | undefined;
  /** The save that it is being sent, or is loading. */
  restoring: Checkpoint | undefined;
  /** When its world was found to differ from the others', in the last few minutes. */
  desyncs: number[] = [];
  /** How much of the log, and of that save, it has been sent. */
  sentTo: number;
  #sentOfSave = 0;
  #hasHadPage = false;
  #isReading = false;

  constructor(member: Member, from: number) {
    this.member = member;
    this.hashedTo = this.sentTo = from;
  }

  /** Whether its hashes mean anything. */
  get isInStep(): boolean {
    return !this.need && !this.restoring;
  }

  /** Sends what is new. The first page goes even if empty, to say that it is all. */
  feed(log: InputLog): void {
    if (this.#isReading || this.hasFinished) return;
    if (this.restoring) {
      this.#feedSave(this.restoring);
      return;
    }
    const isUpToDate = this.#hasHadPage && this.sentTo === log.steps;
    if (isUpToDate || this.sentTo < log.first) return;
    const page = log.page(this.sentTo);
    this.sentTo = page.to;
    this.#hasHadPage = true;
    this.#isReading = page.to < log.steps;
    this.member.sendText(page.text);
  }

  wantMore(): void {
    this.#isReading = false;
  }

  restore(checkpoint: Checkpoint): void {
    this.restoring = checkpoint;
    this.need = undefined;
    this.hashedTo = this.sentTo = checkpoint.step;
    this.#sentOfSave = 0;
    this.#hasHadPage = this.#isReading = false;
  }

  #feedSave({ step, text }: Checkpoint): void {
    const piece = text.slice(this.#sentOfSave, this.#sentOfSave + PAGE_BYTES);
    if (!piece) return;
    this.#sentOfSave += piece.length;
    const left = text.length - this.#sentOfSave;
    this.#isReading = left > 0;
    this.member.send(["restore", step, left, piece]);
  }
}
