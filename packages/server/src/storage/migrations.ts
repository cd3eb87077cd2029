import { type CreateTableBuilder, type Kysely, type Migration, Migrator } from "kysely";
import type { Tables } from "./tables.ts";

/** Run in order of name. Never edit one that has been released: add another. */
const MIGRATIONS: Record<string, Migration> = {
  "001-first-tables": { up: makeFirstTables },
};

/** Brings a database up to date. Hosts that start together take turns. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const applied = await db
    .withTables<{ kysely_migration: { name: string } }>()
    .selectFrom("kysely_migration")
    .select("name")
    .execute()
    .catch(() => []);
  if (applied.every(({ name }) => name in MIGRATIONS)) throw error;
  throw new Error("a newer release of @cosmic/server has changed it; update this one");
}

async function makeFirstTables(db: Kysely<unknown>): Promise<void> {
  // On SQLite a migration is not a transaction, so one that was interrupted is run again.
  const table = (name: string): CreateTableBuilder<string, string> =>
    db.schema.createTable(name).ifNotExists();
  const index = (on: string, ...columns: string[]): Promise<void> =>
    db.schema
      .createIndex(`${on}_by_${columns.join("_")}`)
      .ifNotExists()
      .on(on)
      .columns(columns)
      .execute();
  const partOfRoom = (name: string): CreateTableBuilder<string, string> =>
    table(name)
      .addColumn("game", "text")
      .addColumn("room", "text")
      .addForeignKeyConstraint(`${name}_room`, ["game", "room"], "rooms", ["game", "room"], (key) =>
        key.onDelete("cascade"),
      );

  await table("settings")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("value", "text")
    .execute();
  await table("hosts")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("alive_until", "double precision")
    .execute();
  await table("rooms")
    .addColumn("game", "text")
    .addColumn("room", "text")
    .addColumn("owner", "text")
    .addColumn("fence", "integer")
    .addColumn("is_wanted", "integer")
    .addColumn("status", "text")
    .addColumn("updated_at", "double precision")
    .addColumn("state", "text")
    .addColumn("save", "text")
    .addColumn("replay", "text")
    .addPrimaryKeyConstraint("rooms_key", ["game", "room"])
    .execute();
  await index("rooms", "owner", "is_wanted");
  await index("rooms", "game", "status", "updated_at");
  await partOfRoom("moves")
    .addColumn("step", "integer")
    .addColumn("inputs", "text")
    .addPrimaryKeyConstraint("moves_key", ["game", "room", "step"])
    .execute();
  await partOfRoom("players")
    .addColumn("player", "text")
    .addColumn("seat", "integer")
    .addPrimaryKeyConstraint("players_key", ["game", "room", "seat"])
    .execute();
  await index("players", "game", "player");
  await table("queues")
    .addColumn("game", "text")
    .addColumn("setup", "text")
    .addColumn("room", "text")
    .addColumn("asked_at", "double precision")
    .addPrimaryKeyConstraint("queues_key", ["game", "setup"])
    .execute();
  await table("scores")
    .addColumn("game", "text")
    .addColumn("board", "text")
    .addColumn("setup", "text")
    .addColumn("day", "text")
    .addColumn("run", "text")
    .addColumn("player", "text")
    .addColumn("name", "text")
    .addColumn("score", "double precision")
    .addColumn("steps", "integer")
    .addColumn("created_at", "double precision")
    .addPrimaryKeyConstraint("scores_key", ["game", "board", "day", "run"])
    .execute();
  await index("scores", "game", "run");
  await table("replays")
    .addColumn("game", "text")
    .addColumn("run", "text")
    .addColumn("file", "text")
    .addPrimaryKeyConstraint("replays_key", ["game", "run"])
    .execute();
}
