import { randomBytes } from "node:crypto";
import type { Kysely } from "kysely";
import type { Database } from "./database.ts";
import type { Tables } from "./tables.ts";

export type ScoreRow = Tables["scores"];

/** The `day` of the all-time board. */
export const ALL_TIME = "";

/** One game's leaderboards and their replays. */
export class ScoreStore {
  readonly #db: Kysely<Tables>;
  readonly #game: string;
  readonly #places: number;

  constructor({ db }: Database, game: string, places: number) {
    this.#db = db;
    this.#game = game;
    this.#places = places;
  }

  /** A secret that the first host made up, and that all hosts share. */
  async dailyKey(): Promise<string> {
    const { value } = await this.#db
      .insertInto("settings")
      .values({ name: "daily-key", value: randomBytes(32).toString("hex") })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ name: "daily-key" }))
      .returning("value")
      .executeTakeFirstOrThrow();
    return value;
  }

  /** Best first. Of equal scores, the one that came first is higher. */
  async board(board: string, day: string): Promise<ScoreRow[]> {
    return (await this.#ranked(this.#db, board, day)).slice(0, this.#places);
  }

  async replay(run: string): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("replays")
      .select("file")
      .where((is) => is.and({ game: this.#game, run }))
      .executeTakeFirst();
    return row?.file ?? undefined;
  }

  /** Puts a run on the boards of some days, unless it is stored already. Says whether it was new. */
  add(
    entry: Omit<ScoreRow, "game" | "day">,
    days: readonly string[],
    file: string,
  ): Promise<boolean> {
    const game = this.#game;
    return this.#db.transaction().execute(async (db) => {
      const isNew = await db
        .insertInto("replays")
        .values({ game, run: entry.run, file })
        .onConflict((conflict) => conflict.doNothing())
        .returning("run")
        .executeTakeFirst();
      if (!isNew) return false;
      await db
        .insertInto("scores")
        .values(days.map((day) => ({ ...entry, game, day })))
        .execute();
      for (const day of days) await this.#trim(db, entry.board, day);
      return true;
    });
  }

  /** The setup of each board that has entries. */
  async setups(): Promise<string[]> {
    const rows = this.#db
      .selectFrom("scores")
      .select("setup")
      .distinct()
      .where("game", "=", this.#game);
    return (await rows.execute()).map(({ setup }) => setup);
  }

  async moveBoard(setup: string, to: Pick<ScoreRow, "board" | "setup">): Promise<void> {
    await this.#db
      .updateTable("scores")
      .set(to)
      .where((is) => is.and({ game: this.#game, setup }))
      .execute();
  }

  /** Deletes the daily boards of the days before this one. */
  async dropDaysBefore(day: string): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      const dropped = await db
        .deleteFrom("scores")
        .where("game", "=", this.#game)
        .where("day", "<>", ALL_TIME)
        .where("day", "<", day)
        .returning("run")
        .execute();
      for (const { run } of dropped) await this.#dropUnusedReplay(db, run);
    });
  }

  #ranked(db: Kysely<Tables>, board: string, day: string): Promise<ScoreRow[]> {
    return db
      .selectFrom("scores")
      .selectAll()
      .where((is) => is.and({ game: this.#game, board, day }))
      .orderBy("score", "desc")
      .orderBy("created_at")
      .orderBy("run")
      .execute();
  }

  /** Keeps the best entries, and of a player who gave a token only their best. */
  async #trim(db: Kysely<Tables>, board: string, day: string): Promise<void> {
    const placed = new Set<string>();
    for (const { run, player } of await this.#ranked(db, board, day)) {
      if (placed.size < this.#places && !placed.has(player ?? run)) {
        placed.add(player ?? run);
        continue;
      }
      await db
        .deleteFrom("scores")
        .where((is) => is.and({ game: this.#game, board, day, run }))
        .execute();
      await this.#dropUnusedReplay(db, run);
    }
  }

  async #dropUnusedReplay(db: Kysely<Tables>, run: string): Promise<void> {
    const key = { game: this.#game, run };
    const uses = db
      .selectFrom("scores")
      .select("run")
      .where((is) => is.and(key));
    await db
      .updateTable("replays")
      .set({ file: null })
      .where((is) => is.and(key))
      .where((is) => is.not(is.exists(uses)))
      .execute();
  }
}
