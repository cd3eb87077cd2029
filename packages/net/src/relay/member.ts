import type { Client } from "./client.ts";
import type { InputLog } from "./input-log.ts";

/** A peer in a room. It outlasts its connection, so that its token can bring it back. */
export class Member {
  readonly token: string;
  name = "";
  /** Whether it wants the next match to begin. */
  isReady: boolean;
  /** The last step of this match that it has hashed, and whether it has stopped there. */
  hashedTo = 0;
  hasFinished = false;
  hasBeenToldAgreed = false;
  client: Client | undefined;
  /** When it was last known to be connected. */
  seenAt = 0;
  /** How much of the log it has been sent, or -1 before the first page. */
  #sentTo = -1;
  #from = 0;
  #isReadingHistory = false;

  constructor(token: string, isReady: boolean) {
    this.token = token;
    this.isReady = isReady;
  }

  get isPresent(): boolean {
    return this.client?.isClosed === false;
  }

  /** Follows a match from a step: its start, or wherever a rejoiner had got to. */
  follow(from: number): void {
    this.#from = this.hashedTo = from;
    this.#sentTo = -1;
    this.hasFinished = this.hasBeenToldAgreed = this.#isReadingHistory = false;
  }

  /** Sends what is new in the log. The first page goes even if empty, to say that it is all. */
  feed(log: InputLog): void {
    if (this.#sentTo === log.steps || this.#isReadingHistory || this.hasFinished) return;
    if (!this.isPresent) return;
    const page = log.page(Math.max(this.#from, this.#sentTo));
    this.#sentTo = page.to;
    this.#isReadingHistory = page.to < log.steps;
    this.client?.sendText(page.text);
  }

  wantMore(): void {
    this.#isReadingHistory = false;
  }
}
