import { mkdir } from "node:fs/promises";
import { Socket } from "node:net";
import { join } from "node:path";
import { Kysely, PostgresDialect, type RawBuilder, sql } from "kysely";
import { causeOf } from "../log.ts";
import { migrate } from "./migrations.ts";
import type { Tables } from "./tables.ts";

/** Milliseconds after which a database that does not answer counts as down. */
const ANSWER_WITHIN = 5000;
const POSTGRES_CONNECTIONS = 10;

/** SQLite or PostgreSQL, with the few things that the two say differently. */
export interface Database {
  readonly db: Kysely<Tables>;
  /** The time by the database's clock, which is the one clock that all hosts share. */
  readonly now: RawBuilder<number>;
  /** The bytes in use. */
  readonly size: RawBuilder<number>;
  /** How many transactions can usefully run at once. */
  readonly writers: number;
}

/** Opens a game's file in a folder, or else the PostgreSQL at a URL, and migrates it. */
export async function openDatabase(game: string, folder: string, url?: string): Promise<Database> {
  const file = join(folder, `${encodeURIComponent(game)}.db`);
  let database: Database | undefined;
  try {
    // The file holds every hand and seed, so other users of the machine may not read it.
    if (url === undefined) await mkdir(folder, { recursive: true, mode: 0o700 });
    database = await (url === undefined ? openSqlite(file) : openPostgres(url));
    await migrate(database.db);
    return database;
  } catch (cause) {
    await database?.db.destroy();
    // The URL is not repeated, since it may hold a password.
    const what = url === undefined ? file : "the database";
    throw new Error(`cannot open ${what}: ${causeOf(cause)}`, { cause });
  }
}

async function openSqlite(file: string): Promise<Database> {
  const { sqliteDialect } = await import("./sqlite.ts");
  return {
    db: new Kysely({ dialect: await sqliteDialect(file, ANSWER_WITHIN) }),
    now: sql`(unixepoch('subsec') * 1000)`,
    size: sql`(select (page_count - freelist_count) * page_size
      from pragma_page_count, pragma_freelist_count, pragma_page_size)`,
    writers: 1,
  };
}

async function openPostgres(url: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Error("expected a URL such as postgres://user@127.0.0.1/cosmic");
  }
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({
    connectionString: url,
    max: POSTGRES_CONNECTIONS,
    connectionTimeoutMillis: ANSWER_WITHIN,
    // pg's own `query_timeout` would put a connection back in the pool with its transaction open.
    stream: impatientSocket,
    idleTimeoutMillis: ANSWER_WITHIN / 2,
    // A host that freezes in a transaction must not keep its rooms locked.
    idle_in_transaction_session_timeout: ANSWER_WITHIN,
  });
  // A broken connection also fails its next query, which is where it is handled.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return {
    db: new Kysely({ dialect: new PostgresDialect({ pool }) }),
    now: sql`(extract(epoch from clock_timestamp())::float8 * 1000)`,
    size: sql`pg_database_size(current_database())::float8`,
    writers: POSTGRES_CONNECTIONS / 2,
  };
}

function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(ANSWER_WITHIN, () => socket.destroy(new Error("it does not answer")));
}
