import { isDeepStrictEqual } from "node:util";
import { isFor } from "@cosmic/core/internal";
import {
  type MatchMessage,
  type MatchStart,
  type Member,
  malformed,
  type RefereeNews,
  type RoomMatch,
  readMove,
  type Sight,
  type Table,
  type WireSeat,
} from "@cosmic/net/internal";
import { Refusal } from "../refusal.ts";
import type { Inputs, Position } from "../rules/matches.ts";
import type { SeatMove } from "../rules/seat-moves.ts";
import type { RoomChange } from "../storage/room-store.ts";
import type { KeptRoom } from "./kept-room.ts";
import { OpenStep } from "./open-step.ts";
import type { RefereedRecord } from "./records.ts";

const NO_SIGHTS: Position["sights"] = new Map();

/** A match as it is read from storage. */
export interface StoredMatch {
  readonly record: RefereedRecord;
  readonly position: Position;
  readonly replay: string | null;
}

/**
 * A match that the server steps. Each step is run in a thread, then stored, and only then shown, so
 * whatever a peer has seen outlasts the process.
 */
export class RefereedMatch implements RoomMatch {
  readonly #table: Table;
  readonly #room: KeptRoom;
  readonly #number: number;
  readonly #startsAt: number;
  readonly #step: OpenStep;
  /** The seats as they are now. The record has them as the rules know them. */
  readonly #seats: WireSeat[];
  /** For each connection: the step and the seat that it was last shown. */
  readonly #shown = new WeakMap<object, string>();
  #stored: StoredMatch | undefined;
  /** The world when this process took the match up. Today's code can surely replay it from there. */
  #base: Position | undefined;
  #isBusy = false;
  #hasUnstoredMoves = false;
  /** Sights are made only for those who are there, so one who has just come must wait for theirs. */
  #isSightMissing = false;

  private constructor(
    table: Table,
    room: KeptRoom,
    start: Omit<MatchStart, "seed">,
    stored?: StoredMatch,
  ) {
    this.#table = table;
    this.#room = room;
    this.#number = start.number;
    this.#startsAt = start.startsAt;
    this.#seats = [...start.seats];
    this.#step = new OpenStep(table, start.startsAt, stored?.record);
    this.#stored = stored;
    this.#base = stored?.position;
  }

  static begin(table: Table, room: KeptRoom, start: MatchStart): RefereedMatch {
    const match = new RefereedMatch(table, room, start);
    match.#work(async () => {
      const { position, replay } = await room.services.runner.call(
        "begin",
        table.terms,
        start,
        match.#onlookers(),
      );
      match.#base = position;
      await match.#commit(position, start.seats, { replay, dropMovesBefore: 2 ** 30 });
    });
    return match;
  }

  static resume(table: Table, room: KeptRoom, stored: StoredMatch): RefereedMatch {
    const { record, position } = stored;
    const { members, places } = table.state();
    // Somebody may have come or gone since the last step.
    const seats = record.seats.map((told, seat): WireSeat => {
      const place = places[seat];
      const person = place && place.bot === undefined ? members[place.member] : undefined;
      if (!person) return place ? told : { name: told.name, type: "empty", profile: "" };
      const profile = told.type === "person" ? told.profile : person.profile;
      return { name: person.name, type: "person", profile };
    });
    const start = { number: record.number, startsAt: table.now(), seats };
    const match = new RefereedMatch(table, room, start, stored);
    match.#step.open(position.steps, position.deciders, true);
    return match;
  }

  get isOver(): boolean {
    return this.#stored?.record.isOver ?? false;
  }

  get bytes(): number {
    const { position, replay } = this.#stored ?? {};
    return 2 * (position?.save.length ?? 0) + (replay?.length ?? 0);
  }

  follow(member: Member): void {
    this.#tell(member);
  }

  handle(member: Member, message: MatchMessage): void {
    if (message[0] !== "referee")
      throw malformed(`this match has a referee, and takes no ${message[0]}`);
    const move = readMove(message[2]);
    if (this.isOver || !this.#speaksFor(member, move.seat) || !this.#step.give(move)) return;
    this.#hasUnstoredMoves = this.#table.terms.rate === "turns";
    this.tick();
  }

  changeSeat(index: number, seat: WireSeat): void {
    if (seat.type !== this.#seats[index]?.type) this.#step.clear(index);
    this.#seats[index] = seat;
    for (const member of this.#table.members) this.#tell(member);
  }

  isKeepingUp(): boolean {
    return true;
  }

  tick(): void {
    const stored = this.#stored;
    if (this.#isBusy || !stored || this.isOver) return;
    if (this.#isSightMissing) {
      this.#work(() => this.#look(stored));
      return;
    }
    const moves = this.#step.take((seat) => this.#isServersBot(seat));
    if (moves) this.#work(() => this.#advance(stored, moves));
    else if (this.#hasUnstoredMoves)
      this.#work(() => this.#commit(stored.position, stored.record.seats, {}));
  }

  /** All that it holds is needed for the next step. */
  shed(): void {}

  /** Every step has been stored already. */
  close(): void {}

  /** With secrets the server plays the bots, since a peer that ran one would see its hand. */
  #isServersBot(seat: number): boolean {
    return this.#table.terms.hasSecrets && this.#seats[seat]?.type === "bot";
  }

  #speaksFor(member: Member, seat: number): boolean {
    return this.#table.speakerOf(seat) === member && !this.#isServersBot(seat);
  }

  /** The seat whose secrets a member may know, or -1. */
  #seatOf(member: Member): number {
    const { player } = member;
    return player !== undefined && this.#speaksFor(member, player) ? player : -1;
  }

  #onlookers(): number[] {
    const present = [...this.#table.members].filter((member) => member.isPresent);
    return [...new Set(present.map((member) => this.#seatOf(member)))];
  }

  async #look(stored: StoredMatch): Promise<void> {
    this.#isSightMissing = false;
    const { runner } = this.#room.services;
    const { sights } = await runner.call("look", stored.position.save, this.#onlookers());
    for (const member of this.#table.members) this.#tell(member, false, sights);
  }

  #work(job: () => Promise<void>): void {
    this.#isBusy = true;
    void this.#room.run(job).then((isDone) => {
      this.#isBusy = !isDone || this.#room.isClosed;
      this.tick();
    });
  }

  async #advance({ position: before, record }: StoredMatch, moves: SeatMove[]): Promise<void> {
    const seats = [...this.#seats];
    const changes = seats.map((seat, at) =>
      isDeepStrictEqual(seat, record.seats[at]) ? undefined : seat,
    );
    const position = await this.#room.services.runner.call(
      "advance",
      before.save,
      moves,
      changes,
      this.#onlookers(),
    );
    const change = position.isOver
      ? { replay: await this.#replayOf(position), dropMovesBefore: position.steps }
      : { moves: { from: before.steps, rows: [position.inputs] } };
    await this.#commit(position, seats, change);
  }

  async #replayOf(end: Position): Promise<string> {
    const { store, runner } = this.#room.services;
    const rows = [...(await store.moves<Inputs>(this.#room.lease.room)), end.inputs];
    const start = this.#stored?.replay as string;
    // A match that is too long to play again in time still ends, with its last world as its replay.
    return runner
      .call("replayOf", end.save, rows, { replay: start, save: (this.#base as Position).save })
      .catch(() => runner.call("replayOf", end.save, []));
  }

  async #commit(position: Position, seats: readonly WireSeat[], change: RoomChange): Promise<void> {
    const { limits, log } = this.#room.services;
    const { steps, isOver, save } = position;
    if (save.length > limits.worldBytes) {
      throw new Refusal(
        413,
        "limit",
        `The server runs worlds of at most ${limits.worldBytes} bytes.`,
      );
    }
    const isNew = position !== this.#stored?.position;
    if (isNew) this.#step.open(steps, position.deciders, !position.isIdle);
    this.#hasUnstoredMoves = false;
    const { waitingFor, moves } = this.#step;
    const record = {
      type: "refereed",
      number: this.#number,
      steps,
      isOver,
      seats,
      waitingFor,
      ...moves,
    } as const;
    await this.#room.write(isNew ? { save, ...change } : change, record);

    // Sights are not kept, since most are never needed again, and they outweigh all the rest.
    const { sights } = position;
    if (sights) Object.assign(position, { sights: NO_SIGHTS, events: [] });
    this.#stored = { record, position, replay: change.replay ?? this.#stored?.replay ?? null };
    if (isOver) log("info", "match ended", { room: this.#room.lease.room, steps });
    for (const member of this.#table.members) this.#tell(member, isNew, sights);
  }

  /** @param isLive False for a member that has just come, to whom the step's events are not news. */
  #tell(member: Member, isLive = false, sights = this.#stored?.position.sights): void {
    const { client } = member;
    if (!this.#stored || !client || !member.isPresent) return;
    const { record } = this.#stored;
    const seat = this.#seatOf(member);
    const shown = this.#shown.get(client);
    const showing = `${record.steps} ${seat}`;
    if (shown !== showing && sights?.has(seat) === false) {
      this.#isSightMissing = true;
      return;
    }
    this.#shown.set(client, showing);

    const news: RefereeNews = {
      steps: record.steps,
      sight: shown === showing ? undefined : sightOf(this.#stored, sights, seat, isLive),
      waitingFor: [...record.waitingFor],
      deadline: record.isOver ? null : this.#step.deadline,
      answered: record.answered.map((step, at) => (this.#speaksFor(member, at) ? step : -1)),
    };
    if (shown === undefined) member.send(["drawn", this.#number, this.#startsAt, news]);
    else member.send(["referee", this.#number, news]);
  }
}

/** All that a seat, or with -1 a watcher, is sent of the world. While there are secrets, it is veiled. */
function sightOf(
  { position, replay }: StoredMatch,
  sights: Position["sights"],
  seat: number,
  isLive: boolean,
): Sight {
  const { save, inputs, isOver } = position;
  if (sights) {
    const veiled = sights.get(seat) as Sight;
    return isLive ? veiled : { ...veiled, events: [] };
  }
  const events = isLive ? position.events.filter((event) => isFor(event, seat)) : [];
  return isOver ? { save, events, replay: replay ?? undefined } : { save, events, inputs };
}
