import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import Sqlite from "libsql/promise";

interface Statement {
  readonly reader: boolean;
  all(parameters: readonly unknown[]): Promise<unknown[]>;
  run(parameters: readonly unknown[]): { changes: number };
}

/** Kysely's own dialect commits on the main thread, where every room would wait for the disk. */
export async function sqliteDialect(file: string, busyMs: number): Promise<Dialect> {
  const database = new Sqlite(file, {});
  // With `synchronous = full`, a commit has reached the disk when it resolves. Other commits wait
  // behind a checkpoint, so those are kept small.
  await database.exec(`pragma busy_timeout = ${busyMs}; pragma journal_mode = wal;
    pragma synchronous = full; pragma wal_autocheckpoint = 500; pragma foreign_keys = on`);
  return {
    createDriver: () => new SqliteConnection(database),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** The one connection to a file, lent to its users in turn. */
class SqliteConnection implements Driver, DatabaseConnection {
  readonly #database: Sqlite;
  /** Preparing a statement costs as much as running it, and only a few dozen are ever made. */
  readonly #statements = new Map<string, Statement>();
  /** The first has the connection, and the rest are waiting. */
  readonly #users: (() => void)[] = [];
  #isInTransaction = false;

  constructor(database: Sqlite) {
    this.#database = database;
  }

  async init(): Promise<void> {}

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((resolve) => {
      if (this.#users.push(() => resolve(this)) === 1) resolve(this);
    });
  }

  async releaseConnection(): Promise<void> {
    this.#users.shift();
    this.#users[0]?.();
  }

  async beginTransaction(): Promise<void> {
    (await this.#prepare("begin")).run([]);
    this.#isInTransaction = true;
  }

  async commitTransaction(): Promise<void> {
    await this.#database.exec("commit");
    this.#isInTransaction = false;
  }

  async rollbackTransaction(): Promise<void> {
    this.#isInTransaction = false;
    // After some errors, such as a full disk, SQLite has rolled back by itself.
    if (Reflect.get(this.#database, "inTransaction")) await this.#database.exec("rollback");
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#isInTransaction || query.query.kind === "SelectQueryNode") return this.#run(query);
    // A write on its own would commit as it ran, on this thread.
    await this.beginTransaction();
    try {
      const result = await this.#run<Row>(query);
      await this.commitTransaction();
      return result;
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error("queries are not streamed");
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#database.close();
    await this.releaseConnection();
  }

  async #run<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = await this.#prepare(sql);
    if (statement.reader) return { rows: (await statement.all(parameters)) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  async #prepare(sql: string): Promise<Statement> {
    if (!this.#statements.has(sql)) this.#statements.set(sql, await this.#database.prepare(sql));
    return this.#statements.get(sql) as Statement;
  }
}
