import { type PeerMessage, type RelayMessage, readRelayMessage } from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import { RelayClock } from "./relay-clock.ts";

// In milliseconds.
const PING_EVERY = 500;
const SILENT_AFTER = 3000;
const FIRST_CONTACT_WITHIN = 5000;
const RECONNECT_WITHIN = 120_000;
/** A longer gap between polls was spent asleep, and so not in trying to reconnect. */
const LONGEST_POLL = 1000;

/** A peer's end of its connection. `connect` works it with a WebSocket; any ordered channel will do. */
export interface Link {
  /** Whether the relay is answering. */
  readonly isUp: boolean;
  /** Milliseconds to the relay and back. */
  readonly roundTrip: number;
  /** Says that a connection has opened, and how to send on it. */
  opened(send: (text: string) => void): void;
  /** Hands over a message from the relay. */
  received(text: string): void;
  /** Says that the connection has closed. */
  closed(): void;
  /** Call it several times a second, drawing or not. It says what to do with the connection. */
  poll(): "keep" | "reconnect" | "close";
}

export interface LinkOwner {
  now(): number;
  greet(): void;
  poll(): void;
  handle(message: RelayMessage): void;
}

/** Keeps the connection alive, follows the relay's clock, and decides when to give up. */
export class RelayLink implements Link {
  readonly clock: RelayClock = new RelayClock();
  failure: OnlineError | undefined;
  /** Milliseconds between pings. */
  pingEvery: number = PING_EVERY;
  readonly #owner: LinkOwner;
  #send: ((text: string) => void) | undefined;
  #isEnded = false;
  #hasBeenUp = false;
  /** How long it has been trying to connect, if it is. */
  #downFor: number | undefined = 0;
  #polledAt: number;
  #pingedAt = 0;
  #unansweredSince: number | undefined;

  constructor(owner: LinkOwner) {
    this.#owner = owner;
    this.#polledAt = owner.now();
  }

  get isUp(): boolean {
    return this.#downFor === undefined && !this.#isEnded;
  }

  get roundTrip(): number {
    return this.clock.roundTrip;
  }

  opened(send: (text: string) => void): void {
    if (this.#isEnded) return;
    this.#send = send;
    this.#ping();
    this.#owner.greet();
  }

  received(text: string): void {
    if (!this.#send) return;
    this.#unansweredSince = this.#downFor = undefined;
    this.#hasBeenUp = true;
    try {
      const message = readRelayMessage(text);
      if (message[0] === "pong") this.clock.notePong(message[1], message[2], this.#owner.now());
      else if (message[0] === "closed") this.end(new OnlineError(message[1], message[2]));
      else this.#owner.handle(message);
    } catch (error) {
      if (!(error instanceof OnlineError)) throw error;
      this.leave(error);
    }
  }

  closed(): void {
    this.#send = this.#unansweredSince = undefined;
    this.#downFor ??= 0;
  }

  poll(): "keep" | "reconnect" | "close" {
    const now = this.#owner.now();
    const patience = this.#hasBeenUp ? RECONNECT_WITHIN : FIRST_CONTACT_WITHIN;
    if (this.#downFor !== undefined) this.#downFor += Math.min(now - this.#polledAt, LONGEST_POLL);
    this.#polledAt = now;
    if ((this.#downFor ?? 0) > patience) {
      this.end(
        this.#hasBeenUp
          ? new OnlineError("lost", "The connection was lost, and did not come back.")
          : new OnlineError("no-relay", "No relay answers at this address."),
      );
    }
    if (this.#isEnded) return "close";
    // A link that is cut in the middle gives no sign, except that pings go unanswered.
    if (now - (this.#unansweredSince ?? now) > SILENT_AFTER) {
      this.closed();
      return "reconnect";
    }
    if (this.#send && now - this.#pingedAt >= this.pingEvery) this.#ping();
    this.#owner.poll();
    return "keep";
  }

  /** While the link is down, the message is dropped. */
  send(message: PeerMessage): void {
    this.#send?.(JSON.stringify(message));
  }

  /** Gives up this peer's seats, and ends the link. */
  leave(failure?: OnlineError): void {
    this.send(["leave"]);
    this.end(failure);
  }

  end(failure?: OnlineError): void {
    if (!this.#isEnded) this.failure = failure;
    this.#isEnded = true;
    this.#send = undefined;
  }

  #ping(): void {
    this.#pingedAt = this.#owner.now();
    this.#unansweredSince ??= this.#pingedAt;
    this.send(["ping", Math.round(this.#pingedAt)]);
  }
}
