import { sql, type Transaction } from "kysely";
import type { Database } from "./database.ts";
import { GroupCommit } from "./group-commit.ts";
import type { Lease } from "./leases.ts";
import type { RoomStatus, Tables } from "./tables.ts";

const MOST_LISTED = 100;
const DELETED_AT_ONCE = 200;

/** What is stored of a room. */
export interface RoomRow {
  readonly room: string;
  readonly status: RoomStatus;
  readonly state: string;
  readonly updated_at: number;
}

/** One write to a room. What is left out stays as it is. */
export interface RoomChange {
  readonly status?: RoomStatus;
  readonly state?: string;
  readonly save?: string | null;
  readonly replay?: string | null;
  /** Deletes the pieces of input that begin before this step. */
  readonly dropMovesBefore?: number;
  readonly moves?: { readonly from: number; readonly rows: readonly unknown[] };
  /** Who has each seat. */
  readonly players?: readonly (string | undefined)[] | undefined;
}

/** One game's rooms and matches. */
export class RoomStore {
  readonly #database: Database;
  readonly #commits: GroupCommit;
  readonly #game: string;
  readonly #host: string;

  constructor(database: Database, game: string, host: string) {
    this.#database = database;
    this.#commits = new GroupCommit(database);
    this.#game = game;
    this.#host = host;
  }

  read(room: string): Promise<(RoomRow & Pick<Tables["rooms"], "save" | "replay">) | undefined> {
    return this.#database.db
      .selectFrom("rooms")
      .select(["room", "status", "state", "updated_at", "save", "replay"])
      .where((is) => is.and({ game: this.#game, room }))
      .executeTakeFirst();
  }

  /** All the input that is stored of a room's match: a row for each step, in order. */
  async moves<Row>(room: string): Promise<Row[]> {
    const pieces = await this.#database.db
      .selectFrom("moves")
      .select("inputs")
      .where((is) => is.and({ game: this.#game, room }))
      .orderBy("step")
      .execute();
    return pieces.flatMap(({ inputs }) => JSON.parse(inputs));
  }

  /** The rooms in which a player has a seat, the latest first. */
  roomsOf(player: string): Promise<(RoomRow & { readonly seat: number })[]> {
    return this.#database.db
      .selectFrom("players")
      .innerJoin("rooms", (join) =>
        join.onRef("rooms.game", "=", "players.game").onRef("rooms.room", "=", "players.room"),
      )
      .select(["rooms.room", "status", "state", "updated_at", "seat"])
      .where("players.game", "=", this.#game)
      .where("player", "=", player)
      .orderBy((is) => is("status", "=", "playing"), "desc")
      .orderBy("updated_at", "desc")
      .limit(MOST_LISTED)
      .execute();
  }

  /** Resolves once the change is on the disk, or with false if the lease has passed to another. */
  async write(lease: Lease, change: RoomChange): Promise<boolean> {
    const isWritten = await this.#commits.write((db) => this.#write(db, lease, change));
    if (isWritten) lease.fence ||= 1;
    return isWritten;
  }

  async delete({ room, fence }: Lease): Promise<void> {
    await this.#database.db
      .deleteFrom("rooms")
      .where((is) => is.and({ game: this.#game, room, fence, owner: this.#host }))
      .execute();
  }

  /** The room that is gathering strangers for a setup. It becomes `next` if it was `full`, or none. */
  async queue(setup: string, next: string, full = ""): Promise<string> {
    const { room } = await this.#database.db
      .insertInto("queues")
      .values({ game: this.#game, setup, room: next, asked_at: Date.now() })
      .onConflict((conflict) =>
        conflict.columns(["game", "setup"]).doUpdateSet({
          room: sql`case when queues.room = ${full} then ${next} else queues.room end`,
          asked_at: Date.now(),
        }),
      )
      .returning("room")
      .executeTakeFirstOrThrow();
    return room;
  }

  /** Deletes rooms of a status that have not changed since a time, a few at once. */
  async expire(status: RoomStatus, before: number): Promise<number> {
    const { db } = this.#database;
    const old = db
      .selectFrom("rooms")
      .select("room")
      .where((is) => is.and({ game: this.#game, status }))
      .where("updated_at", "<", before)
      .limit(DELETED_AT_ONCE);
    const some = db.deleteFrom("rooms").where("game", "=", this.#game).where("room", "in", old);
    for (let total = 0; ; await new Promise(setImmediate)) {
      const { numDeletedRows } = await some.executeTakeFirstOrThrow();
      total += Number(numDeletedRows);
      if (numDeletedRows < DELETED_AT_ONCE) return total;
    }
  }

  async #write(
    db: Transaction<Tables>,
    { room, fence }: Lease,
    change: RoomChange,
  ): Promise<boolean> {
    const { dropMovesBefore, moves, players, ...columns } = change;
    const key = { game: this.#game, room };
    // Spreads come last: under Node 20, adding fields to a spread copy is slow and makes garbage.
    const values = { updated_at: Date.now(), ...columns };
    const statement =
      fence === 0
        ? db
            .insertInto("rooms")
            .values({
              ...key,
              status: "lobby",
              state: "",
              ...values,
              owner: this.#host,
              fence: 1,
              is_wanted: 0,
            })
            .onConflict((conflict) => conflict.doNothing())
        : db
            .updateTable("rooms")
            .set(values)
            .where((is) => is.and({ fence, owner: this.#host, ...key }));
    if (!(await db.executeQuery(statement.compile())).numAffectedRows) return false;

    if (dropMovesBefore !== undefined) {
      const all = db.deleteFrom("moves").where((is) => is.and(key));
      await all.where("step", "<", dropMovesBefore).execute();
    }
    if (moves) {
      const piece = { step: moves.from, inputs: JSON.stringify(moves.rows), ...key };
      await db.insertInto("moves").values(piece).execute();
    }
    if (players) {
      await db
        .deleteFrom("players")
        .where((is) => is.and(key))
        .execute();
      const seated = players.flatMap((player, seat) => (player ? [{ ...key, player, seat }] : []));
      if (seated.length > 0) await db.insertInto("players").values(seated).execute();
    }
    return true;
  }
}
