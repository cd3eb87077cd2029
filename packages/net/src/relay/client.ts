import type { RelayMessage } from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import type { RelayLimits } from "./limits.ts";

/** A stalled link delivers all that it held at once, so a burst of this many seconds is allowed. */
const BURST_SECONDS = 4;

/** What a {@link Relay} needs of a connection. A WebSocket has it. */
export interface RelaySocket {
  /** Bytes that have been sent and have not yet left. */
  readonly bufferedAmount: number;
  /** Sends a message. */
  send(text: string): void;
  /** Closes the connection once what has been sent has left. */
  close(code: number, reason: string): void;
}

/** One connection, held to the limits on what it sends and on what it leaves unread. */
export class Client {
  readonly connectedAt: number;
  isClosed = false;
  readonly #socket: RelaySocket;
  readonly #limits: RelayLimits;
  /** When the allowance used so far will have been earned: a leaky bucket in one number. */
  #paidUntil: number;

  constructor(socket: RelaySocket, limits: RelayLimits, now: number) {
    this.#socket = socket;
    this.#limits = limits;
    this.connectedAt = this.#paidUntil = now;
  }

  get backlog(): number {
    return this.isClosed ? 0 : this.#socket.bufferedAmount;
  }

  /** @throws {@link OnlineError} if a message of this length is past a limit. */
  charge(length: number, now: number): void {
    const { messageBytes, messagesASecond, bytesASecond } = this.#limits;
    if (length > messageBytes) throw tooLarge(this.#limits);
    const seconds = Math.max(1 / messagesASecond, length / bytesASecond);
    this.#paidUntil = Math.max(this.#paidUntil, now) + 1000 * seconds;
    if (this.#paidUntil - now <= 1000 * BURST_SECONDS) return;
    throw new OnlineError(
      "limit",
      `The relay takes at most ${messagesASecond} messages and ${bytesASecond} bytes a second.`,
    );
  }

  send(message: RelayMessage): void {
    this.sendText(JSON.stringify(message));
  }

  sendText(text: string): void {
    if (this.isClosed) return;
    if (this.#socket.bufferedAmount <= this.#limits.backlogBytes) this.#socket.send(text);
    else this.close(notReading());
  }

  /** A browser cannot read a long reason from the close frame, so a message carries the words. */
  close(failure?: OnlineError): void {
    if (this.isClosed) return;
    this.isClosed = true;
    if (failure) this.#socket.send(JSON.stringify(["closed", failure.reason, failure.message]));
    this.#socket.close(closeCode(failure), failure?.reason ?? "left");
  }
}

export function notReading(): OnlineError {
  return new OnlineError("limit", "The relay's messages were not being read.");
}

export function tooLarge({ messageBytes }: RelayLimits): OnlineError {
  return new OnlineError("limit", `The relay takes messages of at most ${messageBytes} bytes.`);
}

/** The WebSocket standard's "normal", "going away" and "policy violation". */
function closeCode(failure: OnlineError | undefined): number {
  if (!failure) return 1000;
  return failure.reason === "shutdown" ? 1001 : 1008;
}
