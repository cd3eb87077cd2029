// Times are milliseconds since 1970. `migrations.ts` makes these tables.

export type RoomStatus = "lobby" | "playing" | "finished";

export interface Tables {
  /** Values that all hosts must share, such as the key behind the daily seed. */
  settings: { name: string; value: string };

  /** Each running host, and when its leases run out unless it renews them. */
  hosts: { id: string; alive_until: number };

  rooms: {
    game: string;
    room: string;
    /** The host that holds the lease. */
    owner: string | null;
    /** Raised by each new lease. A write must give the current value, so an old owner's fails. */
    fence: number;
    /** 1 when another host has been asked for this room, and the owner should let go. */
    is_wanted: number;
    status: RoomStatus;
    /** Terms, members and seats, as JSON. */
    state: string;
    /** The latest save of the match. */
    save: string | null;
    /** The replay of a refereed match. Until the match ends, it has only its start. */
    replay: string | null;
    updated_at: number;
  };

  /** The inputs of unfinished matches, in pieces that each begin at a step. */
  moves: { game: string; room: string; step: number; inputs: string };

  /** Who sits in which room, for a player's list of matches. */
  players: { game: string; room: string; player: string; seat: number };

  /** Where quick match sends the next player who wants a setup. */
  queues: { game: string; setup: string; room: string; asked_at: number };

  /** A run has one row for the all-time board, where `day` is empty, and one for a daily board. */
  scores: {
    game: string;
    board: string;
    setup: string;
    day: string;
    run: string;
    player: string | null;
    name: string;
    score: number;
    steps: number;
    created_at: number;
  };

  /** A run that has left every board keeps its row, without the file, so that it counts only once. */
  replays: { game: string; run: string; file: string | null };
}
