const LONGEST_MESSAGE = 400;

/** What an author does about a file that no longer fits the game. */
export const MIGRATION_CURE = "if the game has changed, raise its version and add a migration";

/**
 * State that cannot be read or written. Its message is one line that gives the place and the
 * cause: `flyers[3] (Rock).radius: expected a number, found "big"`.
 */
export class StateError extends Error {
  /** Always `"StateError"`. */
  override readonly name = "StateError";
  /**
   * Why a file was refused, so that a host can tell a player in plain words. A `"newer"` one is
   * from a later version. A `"mismatch"` is sound, but does not fit this build of the game.
   */
  readonly reason: "damaged" | "newer" | "mismatch";

  constructor(message: string, options?: ErrorOptions & { reason?: StateError["reason"] }) {
    // Messages quote the file, which must not be able to drive a terminal or flood a dialog.
    const cut = message.length > LONGEST_MESSAGE;
    const line = message.slice(0, LONGEST_MESSAGE).replace(/\p{Cc}+/gu, " ");
    super(cut ? `${line}…` : line, options);
    this.reason = options?.reason ?? "damaged";
  }

  /**
   * An error about the value that some keys lead to, from a place that may be `""`.
   * @example StateError.at("setup", ["waves", 2], "missing") // setup.waves[2]: missing
   */
  static at(place: string, keys: readonly unknown[], cause: string): StateError {
    const parts = keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
    const path = place ? place + parts.join("") : parts.join("").replace(/^\./, "");
    return new StateError(`${path}: ${cause}`);
  }
}
