/** Something that an operator may want to know. It never holds a token or a game's state. */
export interface LogEntry {
  /** `"error"` needs someone's attention. */
  readonly level: "info" | "warn" | "error";
  /** What happened, in a few fixed words. */
  readonly message: string;
  /** Which room, which cause and so on. */
  readonly details: Readonly<Record<string, string | number>>;
}

export type Log = (
  level: LogEntry["level"],
  message: string,
  details?: LogEntry["details"],
) => void;

/** Writes an entry as one line on standard error. Text is quoted, so it cannot forge a line. */
export function printEntry({ level, message, details }: LogEntry): void {
  const pairs = Object.entries(details).map(([name, value]) => ` ${name}=${quoted(value)}`);
  console.error(`${new Date().toISOString()} ${level} ${message}${pairs.join("")}`);
}

/** JSON leaves some control characters as they are, and a terminal would obey them. */
function quoted(value: string | number): string {
  return JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}]/gu, "?");
}

/** An error's message. A refused connection to `localhost` has only a code. */
export function causeOf(error: unknown): string {
  const { message, code } = Object(error);
  return String(message || code || error);
}
