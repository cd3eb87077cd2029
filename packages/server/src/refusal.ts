/** A request that the host turns down. Its message gives the cause, and is safe to send. */
export class Refusal extends Error {
  /** The HTTP status. */
  readonly status: number;
  /** The kind of cause, for programs. */
  readonly reason: string;

  constructor(status: number, reason: string, message: string) {
    super(message);
    this.status = status;
    this.reason = reason;
  }
}
