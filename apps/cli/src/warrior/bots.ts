import type { Input, World } from "@cosmic/core";

/** A bot in one seat of one game. */
export interface SeatedBot {
  /** Its next input. Rejects if it forfeits the game. */
  decide(): Promise<Input>;
  /** Ends its process, and reports its faults on stderr. */
  close(): Promise<void>;
}
