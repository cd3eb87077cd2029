import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { RoomTerms } from "@cosmic/net";
import { PROTOCOL_VERSION } from "@cosmic/net/internal";
import { WebSocket } from "ws";
import type { Reading } from "./relay-process.ts";

const BATCH_STEPS = 3;
const BATCH_MS = (1000 * BATCH_STEPS) / 60;
const TERMS: RoomTerms = {
  game: "load",
  version: 1,
  controls: "",
  seed: 0,
  setup: "{}",
  resources: "",
  hasSecrets: false,
  seats: 2,
  minPlayers: 2,
  dropIn: false,
  turnSeconds: 0,
  speed: 1,
  rate: 60,
  countdown: 0,
};

/** Two players who send what real peers would if their input changed on every step. */
class Table {
  readonly delays: number[] = [];
  readonly #sockets: WebSocket[] = [];
  readonly #sentAt: number[] = [];
  #startedAt = 0;

  static async open(url: string): Promise<Table> {
    const table = new Table();
    for (let seat = 0; seat < 2; seat++) await table.#seat(url);
    table.#startedAt = performance.now();
    return table;
  }

  /** Sends the batches that have fallen due. */
  play(now: number): void {
    while (this.#sentAt.length < (now - this.#startedAt) / BATCH_MS) {
      const from = BATCH_STEPS * this.#sentAt.length;
      this.#sentAt.push(performance.now());
      this.#sockets.forEach((socket, seat) => {
        socket.send(`["input",1,${seat},${from},"1,0,1,0","-1,1,0,0","0,0,1,1"]`);
        if (from % 30 === 0) socket.send(`["ping",${from}]`);
        if (from % 60 === 0) socket.send(`["hash",1,${Math.max(0, from - 60)},"0123456789abcdef"]`);
      });
    }
  }

  async leave(): Promise<void> {
    if (this.#sockets[0]?.readyState !== WebSocket.OPEN) throw new Error("the relay closed a room");
    for (const socket of this.#sockets) socket.send('["leave"]');
    await Promise.all(this.#sockets.map((socket) => once(socket, "close")));
  }

  async #seat(url: string): Promise<void> {
    const socket = new WebSocket(url);
    await once(socket, "open");
    const arrival = {
      token: randomUUID(),
      name: "",
      profile: "",
      create: true,
      autoStart: true,
      takeOver: true,
      terms: TERMS,
      resume: [0, 0],
    };
    socket.send(JSON.stringify(["join", PROTOCOL_VERSION, arrival]));
    await once(socket, "message");
    socket.on("message", (data) => {
      const [type, from] = JSON.parse(String(data));
      const sentAt = type === "settled" && this.#sentAt[Math.floor(from / BATCH_STEPS)];
      if (sentAt) this.delays.push(performance.now() - sentAt);
    });
    this.#sockets.push(socket);
  }
}

async function read(relay: ChildProcess, shouldCollect = false): Promise<Reading> {
  relay.send(shouldCollect);
  return (await once(relay, "message"))[0];
}

async function withRelay<Result>(
  work: (relay: ChildProcess, url: string) => Promise<Result>,
): Promise<Result> {
  const relay = fork(join(import.meta.dirname, "relay.js"), { execArgv: ["--expose-gc"] });
  try {
    return await work(relay, (await read(relay)).url);
  } finally {
    relay.disconnect();
  }
}

/** Opens rooms, and keeps them all playing for as long as some work lasts. */
async function withRooms<Result>(
  url: string,
  rooms: number,
  work: (tables: Table[]) => Promise<Result>,
): Promise<Result> {
  const tables: Table[] = [];
  const timer = setInterval(() => {
    const now = performance.now();
    for (const table of tables) table.play(now);
  }, 1);
  try {
    const open = async (_: unknown, at: number): Promise<void> => {
      // Rooms that began together would all send in the same millisecond, as real ones do not.
      await sleep(5 * at);
      tables.push(await Table.open(`${url}/${randomUUID()}`));
    };
    await Promise.all(Array.from({ length: rooms }, open));
    return await work(tables);
  } finally {
    clearInterval(timer);
    await Promise.all(tables.map((table) => table.leave()));
  }
}

/** Milliseconds from sending input to hearing it settled, which counts this process's delays too. */
export function relayLoad(
  rooms: number,
): Promise<{ ms: number; worstMs: number; cpuShare: number; ownShare: number }> {
  return withRelay((relay, url) =>
    withRooms(url, rooms, async (tables) => {
      await sleep(3000);
      for (const { delays } of tables) delays.length = 0;
      const [before, began] = [await read(relay), performance.now()];
      const own = process.cpuUsage();
      await sleep(30_000);
      const { user, system } = process.cpuUsage(own);
      const ownShare = (user + system) / 1000 / (performance.now() - began);
      const cpuShare = ((await read(relay)).cpuMs - before.cpuMs) / (performance.now() - began);
      const delays = Float64Array.from(tables.flatMap((table) => table.delays)).sort();
      const at = (share: number): number => delays[Math.floor(share * delays.length)] ?? Number.NaN;
      return { ms: at(0.5), worstMs: at(0.99), cpuShare, ownShare };
    }),
  );
}

/** The relay's heap after each round, in which some rooms open, play for half a second and close. */
export function relayChurn(rounds: number, rooms: number): Promise<number[]> {
  return withRelay(async (relay, url) => {
    const heaps: number[] = [];
    while (heaps.length < rounds) {
      await withRooms(url, rooms, () => sleep(500));
      await sleep(200);
      const reading = await read(relay, true);
      if (reading.rooms > 0) throw new Error(`${reading.rooms} rooms outlasted their players`);
      heaps.push(reading.heapBytes);
    }
    return heaps;
  });
}
