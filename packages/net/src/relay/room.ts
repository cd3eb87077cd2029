import type { RoomTerms, WireSeat } from "../protocol/fields.ts";
import { type Arrival, malformed, type PeerMessage } from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import type { Client } from "./client.ts";
import type { RelayLimits } from "./limits.ts";
import { RelayMatch } from "./match.ts";
import { Member } from "./member.ts";
import type { Attendance, Referee, RoomMatch, StoredRoom, Table } from "./referee.ts";
import { type RoomState, seatingOf, stateOf } from "./room-state.ts";
import { checkSameGame } from "./same-game.ts";
import { Seating } from "./seating.ts";

/** Roughly what a member takes in memory, besides its profile. */
const MEMBER_BYTES = 1024;
/** Milliseconds between the ticks of a server's match of turns, which moves drive. It may have thousands. */
const TURNS_TICK_EVERY = 200;

export interface RoomOptions {
  readonly limits: RelayLimits;
  readonly referee: Referee | undefined;
  now(): number;
  newSeed(): number;
}

/** The members at one path, their seats, and when their matches begin. Rooms share nothing. */
export class Room implements Table {
  readonly path: string;
  readonly terms: RoomTerms;
  readonly limits: RelayLimits;
  readonly now: () => number;
  isClosed = false;
  /** When a player was last connected. */
  attendedAt: number;
  readonly #options: RoomOptions;
  #seating: Seating;
  #match: RoomMatch | undefined;
  #number = 0;
  #isPlaying = false;
  /** The seats as the rules of the running match know them. */
  #told: WireSeat[] = [];
  /** Changes that a member can repeat are told once a tick, so that one cannot flood the rest. */
  #isReseatDue = false;
  #activeAt: number;
  #tickedAt = Number.NEGATIVE_INFINITY;

  constructor(path: string, terms: RoomTerms, options: RoomOptions) {
    this.path = path;
    this.terms = terms;
    this.limits = options.limits;
    this.now = options.now;
    this.#options = options;
    this.#seating = new Seating(terms.seats);
    this.#activeAt = this.attendedAt = options.now();
  }

  static restore(path: string, stored: StoredRoom, options: RoomOptions): Room {
    const room = new Room(path, stored.state.terms, options);
    room.#seating = seatingOf(stored.state, options.now());
    room.#number = stored.state.match;
    room.#told = room.#seating.forRules();
    room.#match = stored.resume(room);
    room.#isPlaying = room.#match?.isOver === false;
    return room;
  }

  get members(): ReadonlySet<Member> {
    return this.#seating.members;
  }

  get bytes(): number {
    let bytes = this.terms.setup.length + (this.#match?.bytes ?? 0);
    for (const { profile } of this.members) bytes += MEMBER_BYTES + profile.length;
    return bytes;
  }

  speakerOf(seat: number): Member | undefined {
    return this.#seating.places[seat]?.member;
  }

  attendanceOf(seat: number): Attendance {
    const member = this.speakerOf(seat);
    if (!member) return "vacant";
    if (member.isPresent) return "present";
    // A server keeps a match of turns for weeks, so its players may be away for as long.
    const isKept = !!this.#options.referee && this.terms.rate === "turns";
    return isKept || member.wasSeenWithin(this.limits.holdSeconds, this.now()) ? "away" : "vacant";
  }

  state(): RoomState {
    return stateOf(this.terms, this.#number, this.#seating);
  }

  /** @throws {@link OnlineError} if the room plays another game, is full, or has this player already. */
  join(client: Client, arrival: Arrival): Member {
    checkSameGame(this.terms, arrival.terms);
    const key = this.#options.referee?.keyOf(arrival.token) ?? arrival.token;
    const known = [...this.members].find((member) => member.key === key);
    if (known?.isPresent && !arrival.takeOver) {
      throw new OnlineError("in-use", "You are already in this room, in another window.");
    }
    const member = known ?? this.#admit(key, arrival);
    member.client?.close(new OnlineError("replaced", "This seat is now being played elsewhere."));
    member.client = client;
    member.name = arrival.name;
    member.profile = arrival.profile;
    member.seenAt = this.#activeAt = this.now();
    member.send(["welcome", this.terms]);
    const [match, [number, steps]] = [this.#match, arrival.resume];
    this.#reseat();
    // A match that this arrival has just started has been announced already.
    if (match === this.#match) match?.follow(member, number === this.#number ? steps : 0);
    return member;
  }

  /** @throws {@link OnlineError} if the member had no right to send it. */
  handle(member: Member, message: PeerMessage): void {
    switch (message[0]) {
      case "join":
      case "ping":
        throw malformed(`${message[0]} came twice`);
      case "leave":
        this.expel(member);
        return;
      case "name":
      case "profile":
        member[message[0]] = message[1];
        break;
      case "bot":
        if (!this.#isPlaying) this.#seating.seatBot(member, message[1], message[2]);
        break;
      case "free":
        if (!this.#isPlaying) this.#seating.free(member, message[1]);
        break;
      case "ready":
        if (message[1] === this.#number) member.isReady = member.wantsSeat = true;
        break;
      case "begin":
        if (message[1] === this.#number && member === this.#seating.host) this.#startEarly();
        break;
      default:
        if (message[0] === "input" || message[0] === "referee") this.#activeAt = this.now();
        if (message[1] === this.#number) this.#match?.handle(member, message);
        return;
    }
    this.#isReseatDue = true;
  }

  /** Notices who has been cut off, and applies the limits on time. */
  tick(): void {
    const now = this.now();
    if (now - this.#tickedAt < TURNS_TICK_EVERY && this.#isResting) return;
    this.#tickedAt = now;
    const seating = this.#seating;
    for (const member of seating.members) {
      if (member.isPresent) member.seenAt = now;
      else if (member.client) this.#noteCut(member);
      if (member.isPresent && seating.isPlayer(member)) this.attendedAt = now;
    }
    // A seat is given up only for the sake of those who are there.
    if (this.attendedAt === now) this.#freeAbandonedSeats(now);
    const hasMovedBots = seating.moveBots((member) => this.#canRunBots(member));
    const hasEnded = this.#isPlaying && this.#match?.isOver;
    if (this.#isReseatDue || hasMovedBots || hasEnded) this.#reseat();
    if (now - this.attendedAt > 1000 * this.limits.emptySeconds) this.close(deserted());
    if (now - this.#activeAt > 1000 * this.limits.idleSeconds) {
      this.close(new OnlineError("idle", "The room was closed, since nobody was playing in it."));
    }
    if (!this.isClosed) this.#match?.tick();
  }

  expel(member: Member, failure?: OnlineError): void {
    member.client?.close(failure);
    this.#seating.remove(member);
    this.#reseat();
  }

  shed(): void {
    this.#match?.shed();
  }

  close(failure?: OnlineError): void {
    if (this.isClosed) return;
    this.isClosed = true;
    for (const { client } of this.members) client?.close(failure);
    this.#match?.close();
    this.#options.referee?.closed(this, failure);
  }

  get #isResting(): boolean {
    const isRefereed = !!this.#options.referee && this.terms.rate === "turns";
    return isRefereed && !this.#isReseatDue && this.#match?.isOver === false;
  }

  #admit(key: string, { autoStart }: Arrival): Member {
    const seating = this.#seating;
    if (seating.watchers >= this.limits.watchers && this.#seatForNewcomer() < 0) {
      throw new OnlineError("full", "The room is full, and has no place for another watcher.");
    }
    const member = new Member(key, this.now());
    member.isProgram = autoStart;
    member.isReady = autoStart && this.#number === 0;
    seating.members.add(member);
    return member;
  }

  #noteCut(member: Member): void {
    member.client = undefined;
    if (!this.#seating.isPlayer(member)) this.#seating.remove(member);
    this.#isReseatDue = true;
  }

  #canRunBots(member: Member): boolean {
    return member.isPresent && (!this.#isPlaying || !!this.#match?.isKeepingUp(member));
  }

  #freeAbandonedSeats(now: number): void {
    if (this.#isPlaying && !this.terms.dropIn) return;
    const { holdSeconds, awaySeconds } = this.limits;
    for (const member of this.members) {
      if (member.isPresent) continue;
      // A new room's host is likely to be in a chat app, sending the link.
      const isKept = this.#isPlaying || (this.#number === 0 && member === this.#seating.host);
      if (member.wasSeenWithin(isKept ? awaySeconds : holdSeconds, now)) continue;
      this.#seating.remove(member);
      this.#isReseatDue = true;
    }
  }

  /** A free seat or, where the game allows drop-in, a bot's or one that is abandoned. Else -1. */
  #seatForNewcomer(): number {
    const { places } = this.#seating;
    const free = places.indexOf(undefined);
    if (!this.terms.dropIn) return this.#isPlaying ? -1 : free;
    const bot = places.findLastIndex((place) => place?.bot !== undefined);
    const abandoned = places.findIndex(
      (_, seat) => this.#isPlaying && this.attendanceOf(seat) === "vacant",
    );
    return [free, bot, abandoned].find((seat) => seat >= 0) ?? -1;
  }

  #seatWatchers(): void {
    const seating = this.#seating;
    for (const member of seating.members) {
      if (!member.isPresent || !member.wantsSeat || seating.isPlayer(member)) continue;
      const seat = this.#seatForNewcomer();
      if (seat < 0) return;
      const before = seating.places[seat];
      seating.places[seat] = { member };
      if (before && before.bot === undefined) seating.remove(before.member);
    }
  }

  /** After any change among the members: fills seats, tells everyone, and starts a match if it can. */
  #reseat(): void {
    if (this.isClosed) return;
    this.#isReseatDue = false;
    if (this.#match?.isOver) this.#isPlaying = false;
    this.#seatWatchers();
    if (this.#isPlaying) this.#tellRules();
    if (this.#seating.players.length === 0) this.close(deserted());
    else if (!this.#isPlaying && this.#isEveryoneReady()) this.#start();
    else this.#tellMembers();
  }

  /** The first match waits for a full room. A rematch is for those who stayed. */
  #isEveryoneReady(): boolean {
    const { players, presentSeats } = this.#seating;
    const needed = this.#number === 0 ? this.terms.seats : this.terms.minPlayers;
    return presentSeats >= needed && players.every((one) => one.isPresent && one.isReady);
  }

  /** The host starts with whoever is there. */
  #startEarly(): void {
    const seating = this.#seating;
    if (this.#isPlaying || seating.presentSeats < this.terms.minPlayers) return;
    for (const member of seating.players) if (!member.isPresent) seating.remove(member);
    this.#seatWatchers();
    this.#start();
  }

  #start(): void {
    const { referee, newSeed } = this.#options;
    const number = ++this.#number;
    const seats = this.#seating.forRules();
    this.#told = [...seats];
    this.#isPlaying = true;
    for (const member of this.members) {
      member.isReady = false;
      member.player = this.#seating.seatOf(member);
    }
    const seed = number === 1 ? this.terms.seed : newSeed();
    const start = { number, seed, seats, startsAt: this.now() + 1000 * this.terms.countdown };
    this.#match?.close();
    this.#match = referee ? referee.startMatch(this, start) : new RelayMatch(this, start);
    this.#tellMembers();
    for (const member of this.members) if (member.isPresent) this.#match.follow(member, 0);
  }

  /** Tells the running match who has come, gone or been renamed. A profile holds for the match. */
  #tellRules(): void {
    this.#seating.forRules().forEach((seat, index) => {
      const told = this.#told[index] as WireSeat;
      const person = seat.type === "person" ? this.speakerOf(index) : undefined;
      const isNew = seat.type !== told.type || (!!person && person.player !== index);
      if (person) person.player = index;
      // One who has left keeps their name, for the scores.
      const name = seat.type === "empty" ? told.name : seat.name;
      if (!isNew && name === told.name) return;
      this.#told[index] = { ...(isNew ? seat : told), name };
      this.#match?.changeSeat(index, this.#told[index]);
    });
  }

  #tellMembers(): void {
    const seating = this.#seating;
    const shared = { watchers: seating.watchers, match: this.#number, isPlaying: this.#isPlaying };
    this.#options.referee?.changed(this);
    for (const member of seating.members) {
      const player = member.player ?? null;
      member.send(["room", { ...shared, seats: seating.seenBy(member), player }]);
    }
  }
}

export function deserted(): OnlineError {
  return new OnlineError("gone", "The players have all left, and the room has gone.");
}
