import {
  type MatchStart,
  type MatchStorage,
  RelayMatch,
  type Row,
  type Table,
} from "@cosmic/net/internal";
import { causeOf } from "../log.ts";
import type { KeptRoom } from "./kept-room.ts";
import type { FollowedRecord } from "./records.ts";

/** The save is brought forward about this often. */
const SAVE_EVERY_SECONDS = 10;
/** It stays this far behind, so that a peer that was cut off can go on from its own world. */
const SAVE_LAG_SECONDS = 5;

/** A match in real time as it is read from storage. */
export interface StoredLog {
  readonly record: FollowedRecord;
  readonly save: string;
  readonly past: NonNullable<MatchStorage["past"]>;
}

/**
 * Stores a relay's match: each row before any peer sees it, and a recent save in place of the old
 * rows. The peers run the game, with rollback, exactly as they do through a relay.
 */
export class FollowedMatch {
  readonly match: RelayMatch;
  readonly #room: KeptRoom;
  readonly #rate: number;
  #record: FollowedRecord;
  #save: string;
  /** The rows since the save, in the pieces that they were stored in. */
  readonly #pieces: { readonly from: number; readonly rows: readonly Row[] }[] = [];
  #isSaving = false;

  constructor(table: Table, room: KeptRoom, start: MatchStart, stored?: StoredLog) {
    const store = (from: number, rows: readonly Row[]): Promise<void> => this.#store(from, rows);
    this.match = new RelayMatch(table, start, { store, past: stored?.past });
    this.#room = room;
    this.#rate = table.terms.rate as number;
    this.#record = stored?.record ?? {
      type: "followed",
      number: start.number,
      isOver: false,
      start,
    };
    this.#save = stored?.save ?? "";
    if (stored) {
      this.#pieces.push({ from: stored.past.save?.step ?? 0, rows: stored.past.rows });
      return;
    }
    void room.run(async () => {
      this.#save = await room.services.runner.call("firstSave", table.terms, start);
      await room.write({ save: this.#save, replay: null, dropMovesBefore: 2 ** 30 }, this.#record);
    });
  }

  /** Stores that the match is over, if it now is. */
  noteEnding(): void {
    if (this.#record.isOver || !this.match.isOver) return;
    this.#record = { ...this.#record, isOver: true };
    this.#room.services.log("info", "match ended", { room: this.#room.lease.room });
    void this.#room.run(() => this.#room.write({}, this.#record));
  }

  async #store(from: number, rows: readonly Row[]): Promise<void> {
    const moves = { from, rows };
    const isStored = await this.#room.run(() => this.#room.write({ moves }, this.#record));
    if (!isStored) throw new Error("the rows were not stored");
    this.#pieces.push(moves);
    const behind = (from - (this.#pieces[0] ?? moves).from) / this.#rate;
    if (behind < SAVE_EVERY_SECONDS + SAVE_LAG_SECONDS || this.#isSaving) return;
    void this.#moveSave(from - SAVE_LAG_SECONDS * this.#rate);
  }

  async #moveSave(toAbout: number): Promise<void> {
    const room = this.#room;
    const pieces = this.#pieces.splice(
      0,
      this.#pieces.findIndex(({ from }) => from >= toAbout),
    );
    const rows = pieces.flatMap((piece) => piece.rows);
    const dropMovesBefore = (pieces[0]?.from ?? 0) + rows.length;
    this.#isSaving = true;
    try {
      const save = await room.services.background.call("follow", this.#save, rows);
      // A match that has ended needs no newer save, and the next may have begun.
      if (room.isClosed || this.match.isOver) return;
      this.#save = save;
      await room.run(() => room.write({ save, dropMovesBefore }, this.#record));
      this.#isSaving = false;
    } catch (error) {
      // The match goes on without newer saves: the old one and the rows since still hold all of it.
      const details = { room: room.lease.room, cause: causeOf(error) };
      if (!room.isClosed) room.services.log("error", "cannot follow a match", details);
    }
  }
}
