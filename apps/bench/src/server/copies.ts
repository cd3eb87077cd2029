import Sqlite from "libsql";

/** The columns of each table that holds part of a room, besides `game` and `room`. */
const TABLES = {
  rooms: "owner, fence, is_wanted, status, updated_at, state, save, replay",
  moves: "step, inputs",
  players: "player, seat",
};

/** Copies the stored match in room 0 to the rooms with the numbers from `from` up to `to`. */
export function copyFirstMatch(file: string, from: number, to: number): void {
  if (from >= to) return;
  const database = new Sqlite(file);
  database.exec("pragma busy_timeout = 5000");
  for (const [table, columns] of Object.entries(TABLES)) {
    database.exec(`
      with recursive numbers(n) as (select ${from} union all select n + 1 from numbers where n + 1 < ${to})
      insert into ${table} (game, room, ${columns})
      select game, cast(n as text), ${columns} from ${table} cross join numbers where room = '0'`);
  }
  database.close();
}
