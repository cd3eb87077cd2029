const LONGEST_MESSAGE = 400;

/**
 * State that cannot be read or written. Its message is one line that gives the place and the
 * cause, fit to show to a player: `flyers[3] (Rock).radius: expected a number, found "big"`.
 */
export class StateError extends Error {
  /** Always `"StateError"`. */
  override readonly name = "StateError";

  constructor(message: string, options?: ErrorOptions) {
    // Messages quote the file, which must not be able to drive a terminal or flood a dialog.
    const cut = message.length > LONGEST_MESSAGE;
    const line = message.slice(0, LONGEST_MESSAGE).replace(/\p{Cc}+/gu, " ");
    super(cut ? `${line}…` : line, options);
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
