import type { RelayMessage } from "../protocol/messages.ts";
import type { Client } from "./client.ts";

/** A peer in a room. It outlasts its connection, so that its token can bring it back. */
export class Member {
  /** Its token, or what a referee keeps in place of that. */
  readonly key: string;
  name = "";
  profile = "";
  /** A program never presses Start, so any person comes before it as the host. */
  isProgram = false;
  /** Whether it wants the next match to begin. */
  isReady = false;
  /** False once the host has freed its seat. */
  wantsSeat = true;
  /** Its person's seat in the latest match. */
  player: number | undefined;
  client: Client | undefined;
  /** When it was last known to be connected. */
  seenAt: number;

  constructor(key: string, now: number) {
    this.key = key;
    this.seenAt = now;
  }

  get isPresent(): boolean {
    return this.client?.isClosed === false;
  }

  /** Whether it is connected, or was within so many seconds. */
  wasSeenWithin(seconds: number, now: number): boolean {
    return this.isPresent || now - this.seenAt < 1000 * seconds;
  }

  send(message: RelayMessage): void {
    this.client?.send(message);
  }

  sendText(text: string): void {
    this.client?.sendText(text);
  }
}
