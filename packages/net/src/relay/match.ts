import type { WireSeat } from "../protocol/fields.ts";
import { type MatchMessage, malformed } from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import type { Row } from "../protocol/row.ts";
import { Agreement } from "./agreement.ts";
import { type Checkpoint, Checkpoints } from "./checkpoints.ts";
import { Follower } from "./follower.ts";
import { InputLog } from "./input-log.ts";
import type { Member } from "./member.ts";
import type { MatchStart, RoomMatch, Table } from "./referee.ts";
import { Settler } from "./settler.ts";

/** A save is asked for this often. A peer is sent it only if that spares it as many steps. */
const SAVE_EVERY_SECONDS = 20;
const SAVE_EVERY_TURNS = 1000;

// In milliseconds.
const SAVE_WITHIN = 60_000;
const PAUSE_AFTER = 10_000;

/** What a server adds to a match, to make it outlast the process. */
export interface MatchStorage {
  /** Peers see rows only after this resolves. If it rejects, they are cut off and come back. */
  store?(from: number, rows: readonly Row[]): Promise<void>;
  /** The match so far: its rows from step 0, or from a save on. */
  readonly past?: {
    readonly rows: readonly Row[];
    readonly save?: Checkpoint | undefined;
    readonly isOver?: boolean;
  };
}

/** The relay's side of a match. It keeps a recent save and the log since, and never runs the game. */
export class RelayMatch implements RoomMatch {
  readonly #table: Table;
  readonly #start: MatchStart;
  readonly #storage: Pick<MatchStorage, "store">;
  readonly #settler: Settler;
  readonly #log: InputLog;
  readonly #checkpoints: Checkpoints;
  readonly #followers = new Map<Member, Follower>();
  readonly #agreement: Agreement;
  readonly #saveEvery: number;
  /** Rows that are settled, and wait to be stored. */
  #unstored: Row[] = [];
  #isStoring = false;
  #isClosed = false;
  /** When the clock stops, or stopped, because no player is connected. */
  #pausesAt: number | undefined;

  constructor(table: Table, start: MatchStart, { store, past }: MatchStorage = {}) {
    const { rate } = table.terms;
    const first = past?.save?.step ?? 0;
    this.#table = table;
    this.#start = start;
    this.#storage = { store };
    this.#log = new InputLog(first);
    for (const row of past?.rows ?? []) this.#log.append(row);
    const played = rate === "turns" ? 0 : (1000 * this.#log.steps) / rate;
    const startsAt = past ? table.now() - played : start.startsAt;
    this.#settler = new Settler(table, startsAt, first, past?.rows);
    this.#checkpoints = new Checkpoints(table.limits.saveBytes, past?.save);
    this.#agreement = new Agreement(table, this.#followers);
    this.#agreement.hasEnded = past?.isOver ?? false;
    this.#saveEvery = rate === "turns" ? SAVE_EVERY_TURNS : SAVE_EVERY_SECONDS * rate;
  }

  get isOver(): boolean {
    if (this.#agreement.hasEnded) return true;
    const { voters } = this.#agreement;
    return voters.length > 0 && voters.every(({ hasFinished }) => hasFinished);
  }

  get bytes(): number {
    return this.#log.memory + this.#checkpoints.bytes;
  }

  follow(member: Member, from: number): void {
    if (from > this.#log.steps) throw malformed("join.resume: expected a settled step");
    this.#followers.delete(member);
    this.#watchAttendance();
    const follower = new Follower(member, from);
    this.#followers.set(member, follower);
    this.#announce(member);
    this.#skip(follower, from);
    this.#advance();
  }

  handle(member: Member, message: MatchMessage): void {
    const follower = this.#followers.get(member);
    if (!follower) return;
    switch (message[0]) {
      case "input":
      case "pick":
      case "deciders":
        this.#settler.take(member, message);
        break;
      case "hash":
      case "finish":
        this.#takeHash(follower, message);
        break;
      case "more":
        follower.wantMore();
        break;
      case "skip":
        this.#skip(follower, message[2]);
        break;
      case "save":
        this.#checkpoints.receive(member, message[2], message[3], message[4], this.#table.now());
        break;
      case "restored":
        this.#takeRestored(follower, message[2]);
        break;
      default:
        throw malformed("this match has no referee");
    }
    this.#advance();
  }

  changeSeat(index: number, seat: WireSeat): void {
    this.#settler.changeSeat(index, seat);
  }

  isKeepingUp(member: Member): boolean {
    return this.#settler.isKeepingUp(member);
  }

  tick(): void {
    for (const member of this.#followers.keys()) {
      if (!member.isPresent) this.#followers.delete(member);
    }
    this.#watchAttendance();
    this.#agreement.review();
    this.#keepSave();
    this.#advance();
  }

  shed(): void {
    this.#checkpoints.clear();
    this.#log.dropBefore(this.#log.steps);
  }

  close(): void {
    this.#isClosed = true;
  }

  #announce(member: Member): void {
    const { number, seed, seats } = this.#start;
    member.send(["start", number, seed, this.#settler.startsAt, [...seats]]);
    this.#tellDeadline(member);
  }

  #tellDeadline(member: Member): void {
    const { deadline } = this.#settler;
    if (deadline !== undefined) member.send(["deadline", deadline]);
  }

  /** Stops the clock while no player is connected, so that there is a game to come back to. */
  #watchAttendance(): void {
    const [table, pausesAt] = [this.#table, this.#pausesAt];
    const isAttended = [...table.members].some((one) => one.isPresent && one.player !== undefined);
    this.#pausesAt = isAttended ? undefined : (pausesAt ?? table.now() + PAUSE_AFTER);
    if (!isAttended || pausesAt === undefined || table.now() <= pausesAt) return;
    this.#settler.startsAt += table.now() - pausesAt;
    for (const member of this.#followers.keys()) this.#announce(member);
  }

  #takeHash(follower: Follower, message: Extract<MatchMessage, { 0: "hash" | "finish" }>): void {
    const [type, , step, hash, hasEnded = false] = message;
    if (follower.restoring) return;
    if (step > this.#log.steps) throw malformed(`step ${step} is not settled`);
    if (follower.need) {
      if (type === "finish") this.#agreement.giveUp(follower);
      return;
    }
    follower.hashedTo = step;
    follower.hasFinished ||= type === "finish";
    follower.hasEnded ||= hasEnded;
    this.#agreement.vote(follower.member, step, hash);
    this.#agreement.review();
  }

  /** Its sender may have had the right world and sent another, so a save is checked as it loads. */
  #takeRestored(follower: Follower, hash: string): void {
    const checkpoint = follower.restoring;
    follower.restoring = undefined;
    if (!checkpoint || hash === checkpoint.hash) return;
    follower.sentTo = -1;
    this.#agreement.repair(follower, checkpoint.step + 1);
  }

  /** Sends the save to a peer that is far behind it. */
  #skip(follower: Follower, step: number): void {
    const { latest } = this.#checkpoints;
    const spares = latest && latest.step >= this.#log.first ? latest.step - step : 0;
    if (latest && spares > this.#saveEvery && follower.isInStep) follower.restore(latest);
  }

  #keepSave(): void {
    const [log, checkpoints, now] = [this.#log, this.#checkpoints, this.#table.now()];
    checkpoints.review((member, step) => this.#agreement.agreedHashOf(member, step));
    const { latest } = checkpoints;
    const savedAt = latest?.step ?? 0;
    if (log.bytes > this.#table.limits.logBytes) {
      log.dropBefore(savedAt > log.first ? savedAt : (log.first + log.steps) / 2);
    }
    let isWanted = !this.#agreement.hasEnded && log.steps - savedAt >= this.#saveEvery;
    for (const follower of this.#followers.values()) {
      if (follower.isInStep && !follower.hasFinished && follower.sentTo < log.first) {
        follower.need = { step: log.first, since: now };
      }
      const { need } = follower;
      if (!need) continue;
      if (latest && savedAt >= Math.max(need.step, log.first)) follower.restore(latest);
      else if (now - need.since < SAVE_WITHIN) isWanted = true;
      else if (follower.desyncs.length > 0) this.#agreement.giveUp(follower);
      else follower.member.client?.close(noSave());
    }
    if (!isWanted) return;
    const players = this.#agreement.voters.map(({ member }) => member);
    const awake = players.filter((member) => this.isKeepingUp(member));
    checkpoints.request(awake.length > 0 ? awake : players, now);
  }

  #advance(): void {
    if (this.#isClosed) return;
    const isPaused = this.#table.now() > (this.#pausesAt ?? Number.POSITIVE_INFINITY);
    if (!isPaused && !this.#agreement.hasEnded) {
      const rows = this.#settler.settle((member) => !!this.#followers.get(member)?.hasFinished);
      for (const row of rows) this.#unstored.push(row);
    }
    if (this.#unstored.length > 0 && !this.#isStoring) this.#store(this.#unstored.splice(0));
    for (const follower of this.#followers.values()) follower.feed(this.#log);
  }

  #store(rows: readonly Row[]): void {
    const release = (): void => {
      for (const row of rows) this.#log.append(row);
      for (const member of this.#followers.keys()) this.#tellDeadline(member);
    };
    const stored = this.#storage.store?.(this.#log.steps, rows);
    this.#isStoring = !!stored;
    if (!stored) release();
    stored?.then(
      () => {
        this.#isStoring = false;
        if (!this.#isClosed) release();
        this.#advance();
      },
      () => this.#table.close(),
    );
  }
}

function noSave(): OnlineError {
  return new OnlineError("lost", "No player could send the state of the match. Try again.");
}
