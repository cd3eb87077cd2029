import { OnlineError } from "@cosmic/net";
import type { Table } from "@cosmic/net/internal";
import type { HostLimits } from "../limits.ts";
import { causeOf, type Log } from "../log.ts";
import { Refusal } from "../refusal.ts";
import type { Lease } from "../storage/leases.ts";
import type { RoomChange, RoomStore } from "../storage/room-store.ts";
import { GameFault } from "../threads/calls.ts";
import type { GameRunner } from "../threads/game-runner.ts";
import type { MatchRecord, RoomRecord } from "./records.ts";

/** What all the rooms of a host share. */
export interface RoomServices {
  readonly store: RoomStore;
  /** For one step at a time. */
  readonly runner: GameRunner;
  /** For many steps at once, so that no move waits behind them. */
  readonly background: GameRunner;
  readonly limits: HostLimits;
  readonly log: Log;
}

/**
 * The stored side of a room that is in memory. Its jobs run one at a time. If one fails, the room is
 * dropped from memory: its peers reconnect, and it opens again from what was really stored.
 */
export class KeptRoom {
  readonly lease: Lease;
  readonly services: RoomServices;
  /** Missing until somebody has been let in. */
  table: Table | undefined;
  isClosed = false;
  #match: MatchRecord | undefined;
  #state = "";
  #players = "";
  #jobs: Promise<void> = Promise.resolve();
  #isWriteDue = false;
  #hasFailed = false;

  constructor(lease: Lease, services: RoomServices, match?: MatchRecord) {
    this.lease = lease;
    this.services = services;
    this.#match = match;
  }

  /** Runs a job after those before it. Resolves with whether it succeeded. */
  run(job: () => Promise<void>): Promise<boolean> {
    this.#jobs = this.#jobs.then(async () => {
      if (!this.#hasFailed) await job().catch((error) => this.#fail(error));
    });
    return this.#jobs.then(() => !this.#hasFailed);
  }

  /** Stores the members and seats soon. Several changes share one write. */
  noteChange(): void {
    if (this.#isWriteDue) return;
    this.#isWriteDue = true;
    void this.run(async () => {
      this.#isWriteDue = false;
      await this.write({});
    });
  }

  /** Stores a change to the match together with the room as it now is. Call it from a job. */
  async write(change: RoomChange, match = this.#match): Promise<void> {
    const room = (this.table as Table).state();
    // A match that has just begun is stored, with its seats, by its own first job.
    if (room.match !== (match?.number ?? 0)) return;
    const state = JSON.stringify({ room, match } satisfies RoomRecord);
    if (state === this.#state && Object.keys(change).length === 0) return;
    const players = room.places.map((place) => {
      const person = place && place.bot === undefined ? room.members[place.member] : undefined;
      return person?.key;
    });
    const status = !match ? "lobby" : match.isOver ? "finished" : "playing";
    // A finished match stays in the lists of those who played it, though their seats may be freed.
    const hasNewPlayers = status !== "finished" && players.join() !== this.#players;
    const isWritten = await this.services.store.write(this.lease, {
      players: hasNewPlayers ? players : undefined,
      ...(!match && { save: null, replay: null }),
      ...(state !== this.#state && { state, status }),
      ...change,
    });
    if (!isWritten) throw new Error("another host has taken the room");
    this.#match = match;
    this.#state = state;
    if (hasNewPlayers) this.#players = players.join();
  }

  /** Resolves when the last write is done. A room that everyone has left is deleted, but for a replay. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.run(async () => {
      if (!this.table) return;
      const isDeserted = this.table.state().places.every((place) => !place);
      if (isDeserted && !this.#match?.isOver) await this.services.store.delete(this.lease);
      else await this.write({});
    });
  }

  #fail(error: unknown): void {
    this.#hasFailed = true;
    const details = { room: this.lease.room, cause: causeOf(error) };
    if (error instanceof Refusal) this.services.log("warn", "room refused", details);
    else if (error instanceof GameFault) this.services.log("error", "the game failed", details);
    else this.services.log("error", "cannot store a room", details);
    this.table?.close(failureOf(error));
  }
}

/** What peers are told. With nothing, they are only cut off, and try again. */
export function failureOf(error: unknown): OnlineError | undefined {
  if (error instanceof GameFault) {
    // The game's own message could name a hidden card.
    const words = "The game failed on the server. The match is kept as it was before that move.";
    return new OnlineError("fault", words);
  }
  const isFinal = error instanceof Refusal && error.status !== 503;
  return isFinal ? new OnlineError(error.reason, error.message) : undefined;
}
