import { type Arrival, malformed, readArrival, readPeerMessage } from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import { Client, notReading, type RelaySocket } from "./client.ts";
import { RELAY_LIMITS, type RelayLimits } from "./limits.ts";
import type { Member } from "./member.ts";
import type { Referee } from "./referee.ts";
import { deserted, Room, type RoomOptions } from "./room.ts";

const LONGEST_PATH = 200;
/** Milliseconds between reckonings of the memory in use. */
const WEIGH_EVERY = 250;

/** What a {@link Relay} takes. */
export interface RelayOptions {
  /** Limits to use in place of those in {@link RELAY_LIMITS}. */
  readonly limits?: Partial<RelayLimits>;
  /** Milliseconds on a steady clock. Defaults to `performance.now()`. */
  now?(): number;
  /** The seed of a rematch. Defaults to a random one. */
  newSeed?(): number;
  /** @internal */
  readonly referee?: Referee | undefined;
}

/** The relay's end of one connection. */
export interface RelayConnection {
  /** Hands over a message from the peer. */
  received(text: string): void;
  /** Says that the connection has closed. */
  closed(): void;
  /** Closes the connection, and tells the peer why. */
  refuse(failure: OnlineError): void;
}

/**
 * The rooms of a relay, with no input or output. {@link serveRelay} puts one on a port; use this
 * for another transport, or to test on a simulated network.
 */
export class Relay {
  /** The limits in force. */
  readonly limits: RelayLimits;
  readonly #options: RoomOptions;
  readonly #rooms = new Map<string, Room>();
  readonly #clients = new Set<Client>();
  readonly #yetToJoin = new Set<Client>();
  readonly #loading = new Map<string, Promise<void>>();
  #weighedAt = Number.NEGATIVE_INFINITY;
  #bytes = 0;

  constructor(options: RelayOptions = {}) {
    this.limits = { ...RELAY_LIMITS, ...options.limits };
    this.#options = {
      limits: this.limits,
      referee: options.referee,
      now: options.now ?? (() => performance.now()),
      newSeed: options.newSeed ?? (() => Math.floor(Math.random() * 2 ** 32)),
    };
  }

  /** How many rooms and connections there are. */
  get load(): { readonly rooms: number; readonly connections: number } {
    return { rooms: this.#rooms.size, connections: this.#clients.size };
  }

  /** Takes a new connection to the room at a path. A server limits the new rooms from each address. */
  accept(path: string, socket: RelaySocket, address = ""): RelayConnection {
    const { now } = this.#options;
    const client = new Client(socket, this.limits, now());
    let joined: { room: Room; member: Member } | undefined;
    this.#clients.add(client);
    this.#yetToJoin.add(client);
    if (this.#clients.size > this.limits.connections) client.close(full());
    if (path.length > LONGEST_PATH) {
      client.close(new OnlineError("limit", `A room's path has at most ${LONGEST_PATH} letters.`));
    }

    const guarded = (work: () => void): void => {
      try {
        if (!client.isClosed) work();
      } catch (error) {
        if (!(error instanceof OnlineError)) throw error;
        client.close(error);
      }
    };
    let isLoading = false;
    const join = (arrival: Arrival): void => {
      const enter = (): void => {
        joined = this.#join(path, client, arrival);
      };
      const loading = this.#load(path, address);
      isLoading = !!loading;
      if (!loading) enter();
      loading?.then(
        () => guarded(enter),
        (error) => client.close(error instanceof OnlineError ? error : undefined),
      );
    };
    const handle = (text: string): void => {
      client.charge(Buffer.byteLength(text), now());
      const message = readPeerMessage(text);
      if (message[0] === "ping") client.send(["pong", message[1], Math.round(now())]);
      else if (joined) joined.room.handle(joined.member, message);
      // Once it is welcomed, a peer says again whatever matters.
      else if (isLoading) return;
      else if (message[0] === "join") join(readArrival(message[1], message[2]));
      else throw malformed(`${message[0]} came before join`);
    };
    return {
      received: (text) => guarded(() => handle(text)),
      closed: () => {
        client.isClosed = true;
        this.#clients.delete(client);
        this.#yetToJoin.delete(client);
      },
      refuse: (failure) => client.close(failure),
    };
  }

  /** Settles the steps whose time is up, and applies the limits on time. Call it every 25 ms or so. */
  tick(): void {
    for (const [path, room] of this.#rooms) {
      if (!room.isClosed) room.tick();
      if (room.isClosed) this.#rooms.delete(path);
    }
    this.#boundMemory();
    const connectedBy = this.#options.now() - 1000 * this.limits.joinSeconds;
    for (const client of this.#yetToJoin) {
      if (client.connectedAt > connectedBy) break;
      client.close(new OnlineError("idle", "The connection did not join its room in time."));
      this.#yetToJoin.delete(client);
    }
  }

  /** Closes every connection, saying that the relay is shutting down. */
  close(): void {
    const failure = new OnlineError("shutdown", "The relay has shut down, and the room has gone.");
    // A server's rooms are stored, so its peers should come back and not give up.
    const told = this.#options.referee ? undefined : failure;
    for (const room of this.#rooms.values()) room.close(told);
    for (const client of this.#clients) client.close(told);
    this.#rooms.clear();
  }

  /** Has a referee look for a room that is not in memory. */
  #load(path: string, address: string): Promise<void> | undefined {
    const { referee } = this.#options;
    if (!referee || this.#rooms.get(path)?.isClosed === false) return undefined;
    const loading =
      this.#loading.get(path) ??
      referee
        .load(path, address)
        .then((stored) => {
          if (stored) this.#rooms.set(path, Room.restore(path, stored, this.#options));
        })
        .finally(() => this.#loading.delete(path));
    this.#loading.set(path, loading);
    return loading;
  }

  #join(path: string, client: Client, arrival: Arrival): { room: Room; member: Member } {
    const known = this.#rooms.get(path);
    const room = known?.isClosed === false ? known : this.#newRoom(path, arrival);
    const member = room.join(client, arrival);
    this.#rooms.set(path, room);
    this.#yetToJoin.delete(client);
    return { room, member };
  }

  #newRoom(path: string, { create, terms }: Arrival): Room {
    const { referee } = this.#options;
    if (!create) throw new OnlineError("gone", "That room has gone, or never was.");
    if (terms.hasSecrets && !referee) {
      throw new OnlineError(
        "secrets",
        "This game hides things from its players, and a relay would send them everything. It needs `cosmic host`.",
      );
    }
    this.#rooms.delete(path);
    const { rooms, memoryBytes } = this.limits;
    if (this.#rooms.size >= rooms || this.#bytes > memoryBytes) this.#evict();
    this.#bytes += terms.setup.length;
    return new Room(path, referee?.termsFor(terms, path) ?? terms, this.#options);
  }

  /** Makes way for a new room, by closing the one that has had no player for longest. */
  #evict(): void {
    const [oldest] = [...this.#rooms.values()].sort((a, b) => a.attendedAt - b.attendedAt);
    const heldSince = this.#options.now() - 1000 * this.limits.holdSeconds;
    if (!oldest || oldest.attendedAt > heldSince) throw full();
    oldest.close(this.#options.referee ? undefined : deserted());
    this.#rooms.delete(oldest.path);
  }

  /** Past the limit, the largest rooms lose their history and the largest backlogs their clients. */
  #boundMemory(): void {
    const now = this.#options.now();
    if (now - this.#weighedAt < WEIGH_EVERY) return;
    this.#weighedAt = now;
    const weigh = (user: Room | Client): number =>
      user instanceof Room ? user.bytes : user.backlog;
    const users = [...this.#rooms.values(), ...this.#clients];
    this.#bytes = users.reduce((total, user) => total + weigh(user), 0);
    if (this.#bytes <= this.limits.memoryBytes) return;
    const weighed = users.map((user) => ({ user, bytes: weigh(user) }));
    for (const { user, bytes } of weighed.sort((a, b) => b.bytes - a.bytes)) {
      if (this.#bytes <= this.limits.memoryBytes || bytes === 0) break;
      if (user instanceof Room) user.shed();
      else user.close(notReading());
      this.#bytes -= bytes - weigh(user);
    }
  }
}

function full(): OnlineError {
  return new OnlineError("full", "The relay is full. Try again later.");
}
