import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { causeOf, type Log } from "../log.ts";
import type { Database } from "./database.ts";

// In milliseconds.
const RENEW_EVERY = 500;
const LEASE = 3000;

/** The right to referee one room. Each write shows its fence, which the next lease makes worthless. */
export interface Lease {
  readonly room: string;
  /** 0 until the room is first stored. */
  fence: number;
  /** Called when the room must be closed here: another host needs it, or the lease has run out. */
  revoke(): void;
}

/**
 * This host's leases. One row in `hosts` renews them all, so that cost does not grow with the rooms.
 * Leases keep two hosts from running one room; fences keep it safe even if a host freezes.
 */
export class Leases {
  readonly host: string = randomUUID();
  readonly #database: Database;
  readonly #game: string;
  readonly #log: Log;
  readonly #held = new Map<string, Lease>();
  readonly #timer = setInterval(() => this.#keepUp(), RENEW_EVERY).unref();
  #renewal: Promise<void> | undefined;
  /** By this machine's clock, counted from before the renewal was sent. */
  #validUntil = Number.NEGATIVE_INFINITY;
  #isFailing = false;
  /** Whether a renewal came too late, so that another host could have taken rooms. */
  #hasLapsed = false;
  #isKeepingUp = false;

  constructor(database: Database, game: string, log: Log) {
    this.#database = database;
    this.#game = game;
    this.#log = log;
  }

  /**
   * Takes a room's lease, whether or not the room is stored yet. If a live host has it, that host is
   * asked to let go: the proxy has sent a player here, so the others will follow.
   */
  async take(room: string, revoke: () => void): Promise<Lease | undefined> {
    const { db, now } = this.#database;
    await this.#freshen();
    const rows = db.updateTable("rooms").where((is) => is.and({ game: this.#game, room }));
    const rivals = db.selectFrom("hosts").select("id").where("id", "<>", this.host);
    const taken = await rows
      .set({ owner: this.host, fence: sql`fence + 1`, is_wanted: 0 })
      .where((is) =>
        is.or([
          is("owner", "is", null),
          is("owner", "not in", rivals.where("alive_until", ">", now)),
        ]),
      )
      .returning("fence")
      .executeTakeFirst();
    if (!taken && (await rows.set({ is_wanted: 1 }).returning("room").executeTakeFirst())) {
      return undefined;
    }
    return { room, fence: taken?.fence ?? 0, revoke };
  }

  /** Keeps a lease renewed until it is released. */
  hold(lease: Lease): void {
    this.#held.set(lease.room, lease);
  }

  /** Never rejects: a lease that could not be given back runs out, or is given back when asked for. */
  async release(lease: Lease): Promise<void> {
    if (this.#held.get(lease.room) === lease) this.#held.delete(lease.room);
    await this.#giveBack(lease).catch(() => {});
  }

  /** Whether the database has just taken a write. */
  isWritable(): Promise<boolean> {
    return this.#freshen().then(
      () => true,
      () => false,
    );
  }

  /** Frees every room for other hosts at once. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#renewal?.catch(() => {});
    const row = this.#database.db.deleteFrom("hosts").where("id", "=", this.host);
    await row.execute().catch(() => {});
  }

  async #freshen(): Promise<void> {
    const age = performance.now() - (this.#validUntil - LEASE);
    if (this.#isFailing || age > 2 * RENEW_EVERY) await this.#renew();
  }

  #renew(): Promise<void> {
    this.#renewal ??= this.#writeRenewal().finally(() => {
      this.#renewal = undefined;
    });
    return this.#renewal;
  }

  async #keepUp(): Promise<void> {
    if (this.#held.size === 0 || this.#isKeepingUp) return;
    this.#isKeepingUp = true;
    try {
      await this.#renew();
      if (this.#hasLapsed) await this.#dropTaken();
      await this.#handOver();
    } catch {
      // The failure has been logged. If it lasts, another host may have any of the rooms.
      if (performance.now() > this.#validUntil) this.#revoke([...this.#held.values()]);
    }
    this.#isKeepingUp = false;
  }

  /** A host that was only slow keeps its rooms, since making everyone reconnect would slow it more. */
  async #dropTaken(): Promise<void> {
    const stored = [...this.#held.values()].filter(({ fence }) => fence > 0);
    const rows = this.#database.db
      .selectFrom("rooms")
      .select("room")
      .where("owner", "=", this.host);
    const kept = new Set((await rows.execute()).map(({ room }) => room));
    this.#hasLapsed = false;
    this.#revoke(stored.filter((lease) => !kept.has(lease.room)));
  }

  #revoke(leases: readonly Lease[]): void {
    const held = leases.filter((lease) => this.#held.get(lease.room) === lease);
    if (held.length > 0) this.#log("warn", "leases ran out", { rooms: held.length });
    for (const lease of held) {
      this.#held.delete(lease.room);
      lease.revoke();
    }
  }

  async #writeRenewal(): Promise<void> {
    const { db, now } = this.#database;
    const askedAt = performance.now();
    const row = { id: this.host, alive_until: sql<number>`${now} + ${LEASE}` };
    try {
      await db
        .insertInto("hosts")
        .values(row)
        .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
        .execute();
    } catch (error) {
      if (!this.#isFailing)
        this.#log("error", "cannot write to the database", { cause: causeOf(error) });
      this.#isFailing = true;
      throw error;
    }
    if (this.#isFailing) this.#log("info", "the database is back");
    this.#isFailing = false;
    this.#hasLapsed ||= performance.now() > this.#validUntil;
    this.#validUntil = askedAt + LEASE;
  }

  async #handOver(): Promise<void> {
    const wanted = await this.#database.db
      .selectFrom("rooms")
      .select(["room", "fence"])
      .where((is) => is.and({ owner: this.host, is_wanted: 1 }))
      .execute();
    for (const row of wanted) {
      const lease = this.#held.get(row.room);
      this.#log("info", "room handed over", { room: row.room });
      if (lease) lease.revoke();
      else await this.#giveBack(row);
    }
  }

  async #giveBack({ room, fence }: Pick<Lease, "room" | "fence">): Promise<void> {
    await this.#database.db
      .updateTable("rooms")
      .set({ owner: null, is_wanted: 0 })
      .where((is) => is.and({ game: this.#game, room, fence, owner: this.host }))
      .execute();
  }
}
