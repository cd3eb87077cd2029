/** What a relay allows. A client that goes past a limit is closed, and told why. */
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
  /** Bytes of a match's log that are kept. Older steps are dropped, and the match goes on. */
  readonly logBytes: number;
  /** Bytes in the compressed save from which a latecomer starts. */
  readonly saveBytes: number;
  /** Bytes in all rooms and backlogs. Past it, the largest lose their history, and none is made. */
  readonly memoryBytes: number;
  /** Seconds for a client to join, once connected. */
  readonly joinSeconds: number;
  /** Seconds that a client may go without answering the WebSocket's own pings. */
  readonly silentSeconds: number;
  /** Seconds that a seat is kept between matches, and waited for in a game of turns, once cut off. */
  readonly holdSeconds: number;
  /** Seconds that a seat is kept for the host of a new room, and in a match that allows drop-in. */
  readonly awaySeconds: number;
  /** Seconds that a room lasts with no player connected, unless a full relay needs its place. */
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
  logBytes: 2 * 1024 * 1024,
  saveBytes: 2 * 1024 * 1024,
  memoryBytes: 128 * 1024 * 1024,
  joinSeconds: 10,
  silentSeconds: 30,
  holdSeconds: 30,
  awaySeconds: 600,
  emptySeconds: 86_400,
  idleSeconds: 86_400,
};
