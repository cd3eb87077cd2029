import { randomBytes } from "node:crypto";
import { hashOf } from "../hash.ts";
import { Refusal } from "../refusal.ts";
import type { RoomStatus } from "../storage/tables.ts";
import type { RoomServices } from "./kept-room.ts";
import { readRecord } from "./records.ts";

/** The name of a room for quick match holds a hash of its setup, so nobody can make it with another. */
const QUICK_ROOM = /^quick-([0-9a-f]{32})-/;

/** One of a player's matches. */
export interface Listing {
  readonly room: string;
  readonly status: RoomStatus;
  /** The name in each seat, or `null` where nobody has sat. */
  readonly seats: readonly (string | null)[];
  /** The player's own seat. */
  readonly player: number;
  /** The seats whose turn it is. */
  readonly waitingFor: readonly number[];
  readonly updated: string;
  /** Where its replay is, once it has one, relative to the address of the list. */
  readonly replay: string | null;
}

export function isQuickRoom(room: string): boolean {
  return QUICK_ROOM.test(room);
}

export function suitsRoom(setup: string, room: string): boolean {
  return !isQuickRoom(room) || QUICK_ROOM.exec(room)?.[1] === hashOf(setup);
}

/** Finds rooms for players. It reads only the database, so any host can answer for all. */
export class Directory {
  readonly #services: RoomServices;

  constructor(services: RoomServices) {
    this.#services = services;
  }

  async matchesOf(player: string): Promise<Listing[]> {
    return (await this.#services.store.roomsOf(player)).map((row) => {
      const { room, match } = readRecord(row);
      return {
        room: row.room,
        status: row.status,
        seats: room.places.map((place, seat) => {
          if (place) return place.bot ?? room.members[place.member]?.name ?? "";
          // One who has left is still named in the match that they played.
          return (match?.type === "refereed" && match.seats[seat]?.name) || null;
        }),
        player: row.seat,
        waitingFor: match?.type === "refereed" ? match.waitingFor : [],
        updated: new Date(row.updated_at).toISOString(),
        replay: match?.type === "refereed" && match.isOver ? `matches/${row.room}/replay` : null,
      };
    });
  }

  async replay(room: string): Promise<string> {
    const row = await this.#services.store.read(room);
    if (!row?.replay) throw new Refusal(404, "not-found", "The server has no replay of that room.");
    if (row.status === "finished") return row.replay;
    throw new Refusal(409, "unfinished", "The replay comes when the match is over.");
  }

  /** Names the room where strangers are gathering for a setup. One who finds it full asks again. */
  async quickMatch(setup: object): Promise<string> {
    const { store, runner } = this.#services;
    const key = hashOf(await runner.call("quickSetup", setup));
    const next = `quick-${key}-${randomBytes(8).toString("hex")}`;
    const room = await store.queue(key, next);
    const row = await store.read(room);
    const hasSeat = !row || (row.status === "lobby" && readRecord(row).room.places.includes(null));
    return hasSeat ? room : store.queue(key, next, room);
  }
}
