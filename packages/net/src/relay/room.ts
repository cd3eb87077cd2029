import type { RoomTerms } from "../protocol/fields.ts";
import { type Arrival, malformed, type PeerMessage } from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import type { Client } from "./client.ts";
import type { RelayLimits } from "./limits.ts";
import { type Attendance, RelayMatch } from "./match.ts";
import { Member } from "./member.ts";
import { Seating } from "./seating.ts";

export interface RoomOptions {
  readonly limits: RelayLimits;
  now(): number;
  newSeed(): number;
}

/** The peers at one path, and their matches. Rooms share nothing. */
export class Room {
  isClosed = false;
  readonly #terms: RoomTerms;
  readonly #options: RoomOptions;
  readonly #seating: Seating;
  #match: RelayMatch | undefined;
  /** Whether seats are fixed: from a match's start until all who are there have finished it. */
  #isPlaying = false;
  /** Changes that a member can repeat are told once a tick, so that one cannot flood the rest. */
  #isReseatDue = false;
  #activeAt: number;

  constructor(terms: RoomTerms, options: RoomOptions) {
    this.#terms = terms;
    this.#options = options;
    this.#seating = new Seating(terms.seats);
    this.#activeAt = options.now();
  }

  /** @throws {@link OnlineError} if the room plays another game, or is full. */
  join(client: Client, { token, name, terms, resume }: Arrival): Member {
    checkSameGame(this.#terms, terms);
    const match = this.#match;
    const from = resume[0] === match?.number ? resume[1] : 0;
    if (from > (match?.log.steps ?? 0)) throw malformed("join.resume: expected a settled step");
    const known = [...this.#seating.members].find((member) => member.token === token);
    const member = known ?? this.#admit(token);
    member.client?.close(new OnlineError("replaced", "This seat is now being played elsewhere."));
    member.client = client;
    member.name = name;
    member.seenAt = this.#activeAt = this.#options.now();
    client.send(["welcome", this.#terms]);
    this.#reseat();
    // A match that this arrival has just started has been announced already.
    if (match && match === this.#match) this.#announce(match, member, from);
    this.#settle();
    return member;
  }

  /** @throws {@link OnlineError} if the member had no right to send it. */
  handle(member: Member, message: PeerMessage): void {
    switch (message[0]) {
      case "input":
        this.#takeInput(member, message);
        break;
      case "hash":
      case "finish":
        this.#takeHash(member, message);
        break;
      case "more":
        member.wantMore();
        break;
      case "name":
        member.name = message[1];
        this.#isReseatDue = true;
        break;
      case "bot":
        if (!this.#isPlaying) this.#seating.setBot(member, message[1], message[2]);
        this.#isReseatDue = true;
        break;
      case "ready":
        member.isReady ||= member.hasFinished;
        this.#isReseatDue = true;
        break;
      case "leave":
        member.client?.close();
        this.#seating.remove(member);
        this.#reseat();
        break;
      default:
        throw malformed(`${message[0]} came twice`);
    }
    this.#settle();
  }

  /** Notices who has been cut off, and applies the limits on time. */
  tick(): void {
    const { limits } = this.#options;
    const now = this.#options.now();
    const seating = this.#seating;
    let isAttended = false;
    let lastSeen = 0;
    for (const member of seating.members) {
      const isPlayer = seating.isPlayer(member);
      if (member.isPresent) member.seenAt = now;
      else if (member.client) this.#noteCut(member);
      if (isPlayer) lastSeen = Math.max(lastSeen, member.seenAt);
      isAttended ||= isPlayer && member.isPresent;
    }
    if (this.#isReseatDue) this.#reseat();
    // A seat is given up only for the sake of those who are waiting.
    if (isAttended && !this.#isPlaying) this.#freeAbandonedSeats(now);
    if (now - lastSeen > 1000 * limits.emptySeconds) this.close(deserted());
    if (now - this.#activeAt > 1000 * limits.idleSeconds) {
      this.close(new OnlineError("idle", "The room was closed, since nobody was playing in it."));
    }
    this.#settle();
  }

  close(failure: OnlineError): void {
    this.isClosed = true;
    for (const { client } of this.#seating.members) client?.close(failure);
  }

  #admit(token: string): Member {
    const seating = this.#seating;
    const willWatch = !!this.#match || !seating.hasFreeSeat;
    if (willWatch && seating.watchers >= this.#options.limits.watchers) {
      throw new OnlineError("full", "The room is full, and has no place for another watcher.");
    }
    const member = new Member(token, !this.#match);
    seating.members.add(member);
    return member;
  }

  #noteCut(member: Member): void {
    member.client = undefined;
    if (!this.#seating.isPlayer(member)) this.#seating.remove(member);
    this.#reseat();
  }

  #freeAbandonedSeats(now: number): void {
    for (const member of this.#seating.members) {
      if (this.#isHeld(member, now)) continue;
      this.#seating.remove(member);
      this.#reseat();
    }
  }

  #isHeld(member: Member, now: number): boolean {
    return member.isPresent || now - member.seenAt < 1000 * this.#options.limits.holdSeconds;
  }

  #takeInput(member: Member, message: Extract<PeerMessage, { 0: "input" }>): void {
    const [, number, seat, from, ...texts] = message;
    if (number !== this.#match?.number) return;
    if (this.#seating.speakerOf(seat) !== member) throw malformed(`seat ${seat} is not yours`);
    this.#activeAt = this.#options.now();
    this.#match.give(seat, from, texts, this.#activeAt);
  }

  #takeHash(member: Member, message: Extract<PeerMessage, { 0: "hash" | "finish" }>): void {
    const [type, number, step, hash] = message;
    if (number !== this.#match?.number) return;
    if (step > this.#match.log.steps) throw malformed(`step ${step} is not settled`);
    const isPlayer = this.#seating.isPlayer(member);
    if (!this.#match.agrees(step, hash, isPlayer)) {
      // A watcher that has gone wrong must not end the players' game.
      if (!isPlayer) throw parted(step);
      this.close(parted(step));
      return;
    }
    member.hashedTo = step;
    member.hasFinished ||= type === "finish";
    this.#isReseatDue ||= type === "finish";
    this.#tellAgreed();
  }

  /** After any change among the members: fills seats, tells everyone, and starts a match if it can. */
  #reseat(): void {
    this.#isReseatDue = false;
    const seating = this.#seating;
    const present = seating.players.filter((player) => player.isPresent);
    if (present.length > 0 && present.every((player) => player.hasFinished))
      this.#isPlaying = false;
    if (!this.#isPlaying) seating.seatWatchers();
    const isStarting = !this.#isPlaying && seating.isReady;
    if (isStarting) for (const member of seating.members) member.isReady = false;
    const { watchers } = seating;
    for (const member of seating.members) {
      member.client?.send(["seats", seating.seenBy(member), watchers]);
    }
    this.#tellAgreed();
    if (isStarting) this.#start();
    if (seating.players.length === 0) this.close(deserted());
  }

  #start(): void {
    const number = (this.#match?.number ?? 0) + 1;
    const seed = number === 1 ? this.#terms.seed : this.#options.newSeed();
    const match = new RelayMatch(this.#terms, number, seed, this.#options.now());
    this.#match = match;
    this.#isPlaying = true;
    for (const member of this.#seating.members) this.#announce(match, member, 0);
  }

  #announce(match: RelayMatch, member: Member, from: number): void {
    member.follow(from);
    member.client?.send(["start", match.number, match.seed, match.startsAt]);
  }

  /** Tells each who has finished, once every player who is there has been checked as far. */
  #tellAgreed(): void {
    const checking = this.#seating.players.filter((one) => one.isPresent && !one.hasFinished);
    for (const member of this.#seating.members) {
      if (!member.hasFinished || member.hasBeenToldAgreed) continue;
      if (checking.some(({ hashedTo }) => hashedTo < member.hashedTo)) continue;
      member.hasBeenToldAgreed = true;
      member.client?.send(["agreed"]);
    }
  }

  #settle(): void {
    const match = this.#match;
    if (!match || this.isClosed) return;
    const now = this.#options.now();
    const attendanceOf = (seat: number): Attendance => {
      const member = this.#seating.speakerOf(seat);
      if (!member || !this.#isHeld(member, now)) return "vacant";
      const isAwaited = !member.hasFinished && (member.isPresent || this.#terms.rate === "turns");
      return isAwaited ? "awaited" : "resting";
    };
    match.settle(attendanceOf, now);
    for (const member of this.#seating.members) member.feed(match.log);
    if (match.log.bytes > this.#options.limits.logBytes) {
      this.close(new OnlineError("limit", "The match has grown too long for the relay to keep."));
    }
  }
}

function checkSameGame(room: RoomTerms, peer: RoomTerms): void {
  const refuse = (words: string): never => {
    throw new OnlineError("other-game", `This room is playing ${words}.`);
  };
  if (room.game !== peer.game) refuse(`another game: ${room.game}, not ${peer.game}`);
  if (room.version !== peer.version) {
    refuse(`version ${room.version} of ${room.game}, and this is version ${peer.version}`);
  }
  if (room.controls !== peer.controls) refuse(`a version of ${room.game} with other controls`);
}

function deserted(): OnlineError {
  return new OnlineError("gone", "The players have all left, and the room has gone.");
}

function parted(step: number): OnlineError {
  return new OnlineError(
    "parted",
    `The players' worlds have parted: they differ at step ${step}. The copies of the game are not the same, or its rules are not deterministic.`,
  );
}
