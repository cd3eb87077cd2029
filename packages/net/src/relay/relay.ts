import { malformed, readArrival, readPeerMessage } from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import { Client, type RelaySocket } from "./client.ts";
import { RELAY_LIMITS, type RelayLimits } from "./limits.ts";
import type { Member } from "./member.ts";
import { Room, type RoomOptions } from "./room.ts";

const LONGEST_PATH = 200;

/** What a {@link Relay} takes. */
export interface RelayOptions {
  /** Limits to use in place of those in {@link RELAY_LIMITS}. */
  readonly limits?: Partial<RelayLimits>;
  /** Milliseconds on a steady clock. Defaults to `performance.now()`. */
  now?(): number;
  /** The seed of a rematch. Defaults to a random one. */
  newSeed?(): number;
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

  constructor(options: RelayOptions = {}) {
    this.limits = { ...RELAY_LIMITS, ...options.limits };
    this.#options = {
      limits: this.limits,
      now: options.now ?? (() => performance.now()),
      newSeed: options.newSeed ?? (() => Math.floor(Math.random() * 2 ** 32)),
    };
  }

  /** How many rooms and connections there are. */
  get load(): { readonly rooms: number; readonly connections: number } {
    return { rooms: this.#rooms.size, connections: this.#clients.size };
  }

  /** Takes a new connection to the room at a path. */
  accept(path: string, socket: RelaySocket): RelayConnection {
    const { now } = this.#options;
    const client = new Client(socket, this.limits, now());
    let joined: { room: Room; member: Member } | undefined;
    this.#clients.add(client);
    this.#yetToJoin.add(client);
    if (this.#clients.size > this.limits.connections) client.close(full());
    if (path.length > LONGEST_PATH) {
      client.close(new OnlineError("limit", `A room's path has at most ${LONGEST_PATH} letters.`));
    }

    const handle = (text: string): void => {
      client.charge(Buffer.byteLength(text), now());
      const message = readPeerMessage(text);
      if (message[0] === "ping") client.send(["pong", message[1], Math.round(now())]);
      else if (joined) joined.room.handle(joined.member, message);
      else if (message[0] === "join") joined = this.#join(path, client, message[1], message[2]);
      else throw malformed(`${message[0]} came before join`);
    };
    return {
      received: (text) => {
        try {
          if (!client.isClosed) handle(text);
        } catch (error) {
          if (!(error instanceof OnlineError)) throw error;
          client.close(error);
        }
      },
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
    for (const client of this.#clients) client.close(failure);
    this.#rooms.clear();
  }

  #join(
    path: string,
    client: Client,
    version: number,
    body: unknown,
  ): { room: Room; member: Member } {
    const arrival = readArrival(version, body);
    let room = this.#rooms.get(path);
    if (!room || room.isClosed) {
      if (!arrival.create) throw new OnlineError("gone", "That room has gone, or never was.");
      if (!room && this.#rooms.size >= this.limits.rooms) throw full();
      room = new Room(arrival.terms, this.#options);
    }
    const member = room.join(client, arrival);
    this.#rooms.set(path, room);
    this.#yetToJoin.delete(client);
    return { room, member };
  }
}

function full(): OnlineError {
  return new OnlineError("full", "The relay is full. Try again later.");
}
