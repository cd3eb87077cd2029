/** What a relay allows. Whoever goes past a limit is closed, and told why. */
export interface RelayLimits {
  /** Bytes in a message. The largest is the first, which holds the setup. */
  readonly messageBytes: number;
  /** Messages from one client in a second, on average. Four seconds' worth may come at once. */
  readonly messagesASecond: number;
  /** Bytes from one client in a second, counted in the same way. */
  readonly bytesASecond: number;
  /** Bytes waiting to be sent to a client that is not reading. */
  readonly backlogBytes: number;
  /** Clients at once, in a room or not. */
  readonly connections: number;
  /** Rooms at once. */
  readonly rooms: number;
  /** Watchers in one room. */
  readonly watchers: number;
  /** Bytes in the log of one match. */
  readonly logBytes: number;
  /** Seconds for a client to join, once connected. */
  readonly joinSeconds: number;
  /** Seconds that a client may go without answering the WebSocket's own pings. */
  readonly silentSeconds: number;
  /** Seconds that a seat is kept between matches, and waited for in a game of turns, once cut off. */
  readonly holdSeconds: number;
  /** Seconds that a room lasts with no player connected. */
  readonly emptySeconds: number;
  /** Seconds that a room lasts with no arrival and no input. */
  readonly idleSeconds: number;
}

/** The limits that hold unless others are given. */
export const RELAY_LIMITS: RelayLimits = {
  messageBytes: 256 * 1024,
  messagesASecond: 600,
  bytesASecond: 128 * 1024,
  backlogBytes: 1024 * 1024,
  connections: 5000,
  rooms: 1000,
  watchers: 32,
  logBytes: 32 * 1024 * 1024,
  joinSeconds: 10,
  silentSeconds: 30,
  holdSeconds: 30,
  emptySeconds: 120,
  idleSeconds: 1800,
};
