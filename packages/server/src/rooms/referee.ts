import { OnlineError, type RoomTerms } from "@cosmic/net";
import {
  checkSameGame,
  type MatchStart,
  type Referee,
  type RoomMatch,
  type Row,
  type StoredRoom,
  type Table,
} from "@cosmic/net/internal";
import { Allowance } from "../allowance.ts";
import { hashOf } from "../hash.ts";
import { checkPace } from "../limits.ts";
import { causeOf } from "../log.ts";
import { Refusal } from "../refusal.ts";
import type { GameFacts } from "../rules/facts.ts";
import type { Leases } from "../storage/leases.ts";
import { GameFault } from "../threads/calls.ts";
import { isQuickRoom, suitsRoom } from "./directory.ts";
import { FollowedMatch } from "./followed-match.ts";
import { failureOf, KeptRoom, type RoomServices } from "./kept-room.ts";
import { type RoomRecord, readRecord } from "./records.ts";
import { RefereedMatch } from "./refereed-match.ts";

/** Milliseconds between looks for rooms that can sleep. */
const SWEEP_EVERY = 1000;
/** A stranger who has been cut off for this long gives up their seat to the next. */
const QUICK_HOLD_SECONDS = 2;

export interface RefereeParts extends RoomServices {
  readonly facts: GameFacts;
  readonly leases: Leases;
  /** What every room's path begins with. */
  readonly prefix: string;
  /** @throws {@link Refusal} if the database has reached its limit. */
  checkSpace(): void;
}

/** Gives a relay's rooms a place in the database, and the matches that the server runs. */
export class HostReferee implements Referee {
  readonly keyOf: (token: string) => string = hashOf;
  readonly #parts: RefereeParts;
  readonly #rooms = new Map<string, KeptRoom>();
  readonly #closing = new Map<string, Promise<void>>();
  readonly #followed = new WeakMap<Table, FollowedMatch>();
  readonly #timer = setInterval(() => this.#sweep(), SWEEP_EVERY).unref();
  readonly #newRooms: Allowance;
  #unattended = new Set<KeptRoom>();

  constructor(parts: RefereeParts) {
    this.#parts = parts;
    this.#newRooms = new Allowance(parts.limits.newRoomsAMinute, "new rooms");
  }

  async load(path: string, address: string): Promise<StoredRoom | undefined> {
    const { leases, store, prefix, log } = this.#parts;
    const name = path.slice(prefix.length);
    await this.#drop(path);
    const lease = await leases.take(name, () => this.#drop(path));
    if (!lease) throw new Error("another host has the room");
    try {
      const row = lease.fence > 0 ? await store.read(name) : undefined;
      const record = row && isWorthOpening(name, readRecord(row)) ? readRecord(row) : undefined;
      if (!record) await this.#newRooms.spend(address);
      const room = new KeptRoom(lease, this.#parts, record?.match);
      const stored = row && record && (await this.#open(room, record, row));
      this.#rooms.set(path, room);
      leases.hold(lease);
      return stored;
    } catch (error) {
      const level = error instanceof Refusal && error.status === 429 ? "warn" : "error";
      log(level, "cannot open a room", { room: name, cause: causeOf(error) });
      await leases.release(lease);
      if (!(error instanceof GameFault)) throw failureOf(error) ?? error;
      throw new OnlineError(
        "other-game",
        "This version of the game cannot open that match. It is kept.",
      );
    }
  }

  /** The rest of the terms are checked when a match begins, since that needs the game's code. */
  termsFor(proposed: RoomTerms, path: string): RoomTerms {
    const { facts, prefix } = this.#parts;
    const { hasSecrets } = facts.terms;
    checkSameGame(facts.terms, proposed);
    if (!suitsRoom(proposed.setup, path.slice(prefix.length))) {
      throw new OnlineError("other-game", "That room is for a quick match with another setup.");
    }
    const terms = { ...proposed, hasSecrets, ...(hasSecrets && { seed: 0, dropIn: false }) };
    try {
      checkPace(terms);
      this.#parts.checkSpace();
    } catch (error) {
      throw failureOf(error);
    }
    return terms;
  }

  startMatch(table: Table, start: MatchStart): RoomMatch {
    const room = this.#roomOf(table);
    const players = start.seats.filter(({ type }) => type !== "empty").length;
    this.#parts.log("info", "match began", { room: room.lease.room, players });
    const { rate, hasSecrets } = table.terms;
    if (rate === "turns" || hasSecrets) return RefereedMatch.begin(table, room, start);
    return this.#keep(table, new FollowedMatch(table, room, start));
  }

  changed(table: Table): void {
    this.#followed.get(table)?.noteEnding();
    this.#roomOf(table).noteChange();
  }

  closed(table: Table): void {
    this.#followed.get(table)?.noteEnding();
    if (this.#rooms.get(table.path)?.table === table) void this.#drop(table.path);
  }

  /** Resolves when every room's last write is done. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    for (const path of this.#rooms.keys()) void this.#drop(path);
    await Promise.all(this.#closing.values());
  }

  /** Brings a stored room up to today's game, as loading a save does. */
  async #open(
    room: KeptRoom,
    { room: state, match: record }: RoomRecord,
    files: { readonly save: string | null; readonly replay: string | null },
  ): Promise<StoredRoom> {
    const { runner, store, facts } = this.#parts;
    if (state.terms.version > facts.terms.version) {
      // During a deploy, the peer's next try may reach a host that has been updated.
      throw new Refusal(503, "newer", "a newer version of the game has stored it");
    }
    const terms = await runner.call("termsToday", state.terms);
    const opened = (resume: StoredRoom["resume"]): StoredRoom => ({
      state: { ...state, terms },
      resume: (table) => {
        room.table = table;
        return resume(table);
      },
    });
    if (!record) return opened(() => undefined);
    const save = files.save as string;
    if (record.type === "refereed") {
      const stored = {
        record,
        position: await runner.call("look", save, []),
        replay: files.replay,
      };
      return opened((table) => RefereedMatch.resume(table, room, stored));
    }
    // Rows give the controls by position, so after those have changed only the save can be read.
    const isReadable = terms.controls === state.terms.controls;
    const rows = isReadable ? await store.moves<Row>(room.lease.room) : [];
    if (!isReadable) await store.write(room.lease, { dropMovesBefore: 2 ** 30 });
    const past = { rows, save: await runner.call("checkpointOf", save), isOver: record.isOver };
    return opened((table) =>
      this.#keep(table, new FollowedMatch(table, room, record.start, { record, save, past })),
    );
  }

  #keep(table: Table, followed: FollowedMatch): RoomMatch {
    this.#followed.set(table, followed);
    return followed.match;
  }

  /** A new room is made in the same turn of the event loop as its `load` ends. */
  #roomOf(table: Table): KeptRoom {
    const room = this.#rooms.get(table.path) as KeptRoom;
    room.table = table;
    return room;
  }

  /** Cuts off a room's peers, finishes its writes, and gives its lease back. */
  async #drop(path: string): Promise<void> {
    const room = this.#rooms.get(path);
    if (room) {
      this.#rooms.delete(path);
      room.table?.close();
      const closing = room.close().then(() => this.#parts.leases.release(room.lease));
      this.#closing.set(
        path,
        closing.finally(() => this.#closing.delete(path)),
      );
    }
    await this.#closing.get(path);
  }

  /** A room that is empty at two sweeps running goes to sleep, and then takes no memory. */
  #sweep(): void {
    const before = this.#unattended;
    this.#unattended = new Set();
    for (const [path, room] of this.#rooms) {
      const { table } = room;
      if (table && isQuickRoom(room.lease.room)) freeStrangersSeats(table);
      if ([...(table?.members ?? [])].some((member) => member.isPresent)) continue;
      if (before.has(room)) void this.#drop(path);
      else this.#unattended.add(room);
    }
  }
}

/** The name of a room that everyone has left is free again, and so is a quick match's empty lobby. */
function isWorthOpening(name: string, { room, match }: RoomRecord): boolean {
  return room.places.some((place) => place) && (!!match || !isQuickRoom(name));
}

function freeStrangersSeats(table: Table): void {
  const gone = [...table.members].filter(
    (one) => !one.wasSeenWithin(QUICK_HOLD_SECONDS, table.now()),
  );
  if (gone.length > 0 && table.state().match === 0)
    for (const member of gone)
      table.expel(member, new OnlineError("idle", "The seat has gone to another player."));
}
