/** Why online play stopped. A newer relay may give a reason that is not listed. */
export type FailureReason =
  | ("no-relay" | "lost" | "shutdown" | "protocol" | "origin" | "malformed" | "limit")
  | ("gone" | "full" | "idle" | "replaced" | "in-use" | "other-game" | "secrets")
  | ("parted" | "crashed")
  | (string & {});

/** A failure of online play. Its message is in plain words, for the player. */
export class OnlineError extends Error {
  /** Always `"OnlineError"`. */
  override readonly name: string = "OnlineError";
  /** The kind of failure, for programs. */
  readonly reason: FailureReason;

  constructor(reason: FailureReason, message: string) {
    super(message);
    this.reason = reason;
  }
}
