import type { Member } from "./member.ts";

/** Milliseconds that a player has to send each piece of a save, before another is asked. */
const PATIENCE = 3000;

/** A save of the world, which the relay does not read, and the hash that the players agreed on. */
export interface Checkpoint {
  readonly step: number;
  readonly hash: string;
  readonly text: string;
}

interface Upload {
  readonly member: Member;
  heardAt: number;
  step: number | undefined;
  text: string;
  isWhole: boolean;
}

/** Keeps a recent save of a match, by asking its players in turn for one. */
export class Checkpoints {
  latest: Checkpoint | undefined;
  readonly #mostBytes: number;
  #upload: Upload | undefined;
  #asked = 0;

  constructor(mostBytes: number, latest?: Checkpoint) {
    this.#mostBytes = mostBytes;
    this.latest = latest;
  }

  get bytes(): number {
    return (this.latest?.text.length ?? 0) + (this.#upload?.text.length ?? 0);
  }

  /** Asks for a save, unless one is on its way. */
  request(players: readonly Member[], now: number): void {
    if (this.#upload && now - this.#upload.heardAt < PATIENCE) return;
    const member = players[this.#asked++ % players.length];
    this.#upload = member && { member, heardAt: now, step: undefined, text: "", isWhole: false };
    member?.send(["upload", this.#mostBytes]);
  }

  /** @param left How many characters are still to come. */
  receive(member: Member, step: number, left: number, piece: string, now: number): void {
    const upload = this.#upload;
    if (upload?.member !== member || upload.isWhole || step !== (upload.step ?? step)) return;
    if (upload.text.length + piece.length + left > this.#mostBytes) return;
    upload.text += piece;
    upload.step = step;
    upload.heardAt = now;
    upload.isWhole = left === 0;
  }

  /** Takes a save that has arrived, once its sender is known to have had the agreed world. */
  review(agreedHashOf: (member: Member, step: number) => string | undefined): void {
    const upload = this.#upload;
    if (!upload?.isWhole || upload.step === undefined) return;
    const hash = agreedHashOf(upload.member, upload.step);
    if (hash === undefined) return;
    this.latest = { step: upload.step, hash, text: upload.text };
    this.#upload = undefined;
  }

  clear(): void {
    this.latest = this.#upload = undefined;
  }
}
