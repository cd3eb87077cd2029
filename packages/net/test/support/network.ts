import { Playback, Random } from "@cosmic/core";
import { Peer } from "@cosmic/net";
import { Relay } from "@cosmic/net/relay";
import { expect } from "vitest";
import { mixing } from "./games.ts";

export const FRAME = 1000 / 60;

/** A relay and its peers on a network that exists only as a queue of timed events. */
export class Network {
  time = 0;
  readonly relay: Relay;
  readonly random: Random;
  readonly machines: Machine[] = [];
  readonly #queue: { at: number; action(): void }[] = [];
  #arrivals = 0;

  constructor({ seed = 1, limits = {} } = {}) {
    this.random = new Random(seed);
    this.relay = new Relay({ limits, now: () => this.time, newSeed: () => 4242 });
    this.every(25, () => this.relay.tick());
  }

  at(at: number, action: () => void) {
    const after = this.#queue.findLastIndex((event) => event.at <= at);
    this.#queue.splice(after + 1, 0, { at, action });
  }

  every(period: number, action: () => void) {
    this.at(this.time + period, () => {
      action();
      this.every(period, action);
    });
  }

  run(milliseconds: number) {
    const end = this.time + milliseconds;
    while (this.#queue[0]!.at <= end) {
      const { at, action } = this.#queue.shift()!;
      this.time = Math.max(this.time, at);
      action();
    }
    this.time = end;
  }

  until(isDone: () => unknown, within = 60_000) {
    const end = this.time + within;
    while (!isDone() && this.time < end) this.run(10);
    expect(this.machines.map(({ peer }) => peer.status)).toSatisfy(() => !!isDone());
  }

  untilFinished(machines = this.machines) {
    this.until(() => machines.every(({ peer }) => peer.status === "finished"));
  }

  /** Adds a machine, and gives it time to arrive, so that seats go in order. */
  add(options = {}) {
    const machine = new Machine(this, {
      token: `token-of-machine-${this.#arrivals++}`,
      ...options,
    });
    this.machines.push(machine);
    this.until(() => machine.peer.status !== "connecting");
    return machine;
  }

  /** A connection with no peer behind it, for sending what a peer never would. */
  raw(path = "/room") {
    const socket = {
      bufferedAmount: 0,
      heard: [],
      isClosed: false,
      send: (text) => void socket.heard.push(JSON.parse(text)),
      close: () => {
        socket.isClosed = true;
      },
      say: (...message) => connection.received(JSON.stringify(message)),
      sayText: (text) => connection.received(text),
    };
    const connection = this.relay.accept(path, socket);
    return socket;
  }
}

/** A peer with a clock, a screen and a link of its own, each of which can be made to misbehave. */
export class Machine {
  readonly peer: Peer;
  readonly events = [];
  /** The step on screen after each frame, with its fraction, and how long the frame's work took. */
  readonly frames: { position: number; work: number }[] = [];
  /** Each step's inputs as the relay settled them, read off the wire. */
  readonly settled: string[][] = [];
  readonly said: string[] = [];
  bytesSent = 0;
  isHidden = false;
  /** None of its code runs, as in a phone that is locked. */
  isAsleep = false;
  /** Time that passes on this machine alone, within a frame. */
  work = 0;
  /** Changes what this machine sends. */
  tamper = (text: string) => text;
  readonly #network: Network;
  readonly #options;
  #wire: { cut(): void } | undefined;
  #stalledUntil = 0;
  #downUntil = 0;

  constructor(network: Network, options) {
    const { game = mixing, drift = 0, ...rest } = options;
    const epoch = 1e6 * network.random.between(0, 1);
    this.#network = network;
    this.#options = { delay: 10, jitter: 0, room: "/room", ...options };
    this.peer = new Peer(game, {
      input: fidget(new Random(network.random.integer(0, 1e6))),
      now: () => epoch + network.time * (1 + drift) + this.work,
      ...rest,
    });
    network.every(FRAME / (1 + drift), () => this.#frame());
    network.every(100, () => this.#poll());
    this.#poll();
  }

  get hash() {
    return this.peer.match!.confirmed.hash();
  }

  /** Holds up all messages, and then delivers them. */
  stall(milliseconds: number) {
    this.#stalledUntil = this.#network.time + milliseconds;
  }

  /** Loses what is on its way, and refuses to connect for a time. */
  cut(milliseconds = 0) {
    this.#downUntil = this.#network.time + milliseconds;
    this.#wire?.cut();
  }

  /** Lets time pass with the phone locked, which cuts its link. */
  sleep(milliseconds: number) {
    this.cut(milliseconds);
    this.isAsleep = true;
    this.#network.run(milliseconds);
    this.isAsleep = false;
  }

  /** Closes the tab. */
  quit() {
    this.isHidden = true;
    this.cut(Number.POSITIVE_INFINITY);
    this.#network.machines.splice(this.#network.machines.indexOf(this), 1);
  }

  /** A new page in the same tab, which keeps nothing but the token. */
  reload() {
    this.quit();
    return this.#network.add({ ...this.#options, create: false });
  }

  #frame() {
    if (this.isHidden || this.isAsleep) return;
    Machine.current = this;
    this.events.push(...this.peer.update());
    const { match, status } = this.peer;
    if (status === "playing") {
      this.frames.push({ position: match!.world.steps + match!.blend, work: this.work });
    }
    this.work = 0;
  }

  static current: Machine;

  #poll() {
    if (this.isAsleep) return;
    const advice = this.peer.link.poll();
    if (advice === "reconnect") this.cut();
    if (advice !== "close" && !this.#wire && this.#network.time >= this.#downUntil) this.#connect();
  }

  #connect() {
    const network = this.#network;
    const { delay, jitter, room } = this.#options;
    const { link } = this.peer;
    let isCut = false;
    // As on TCP, messages are late but never out of order.
    const pipe = () => {
      let last = 0;
      return (deliver: () => void) => {
        const leaves = Math.max(network.time, this.#stalledUntil);
        last = Math.max(last, leaves + delay + jitter * network.random.between(0, 1));
        network.at(last, () => isCut || deliver());
      };
    };
    const [up, down] = [pipe(), pipe()];
    const cut = () => {
      isCut = true;
      this.#wire = undefined;
      link.closed();
      network.at(network.time + delay, connection.closed);
    };
    const connection = network.relay.accept(room, {
      bufferedAmount: 0,
      send: (text) => down(() => this.#receive(text)),
      close: () => down(cut),
    });
    this.#wire = { cut };
    down(() =>
      link.opened((text) => {
        // A WebSocket adds six bytes to each of a client's messages.
        this.bytesSent += text.length + 6;
        this.said.push(text);
        up(() => connection.received(this.tamper(text)));
      }),
    );
  }

  #receive(text: string) {
    const [type, from, runs] = JSON.parse(text);
    if (type === "settled" || type === "history") {
      this.settled.length = from;
      for (const [steps, ...row] of runs) this.settled.push(...Array(steps).fill(row));
    }
    this.peer.link.received(text);
  }
}

/** A player who changes their mind every few steps. */
function fidget(random: Random) {
  let input = {};
  return () => {
    if (random.between(0, 1) < 0.15) {
      const aim = random.between(0, 1) < 0.5 ? null : { x: 100 * random.between(0, 1), y: 1 };
      input = { turn: random.integer(-1, 1), fire: random.between(0, 1) < 0.5, aim };
    }
    return input;
  };
}

/** Plays the relay's inputs straight through, with no code of the peer's, and gives the events too. */
export function straightRun({ peer, settled }: Machine) {
  const { confirmed } = peer.match!;
  const { start } = peer.match!.recorder.replay();
  const { world } = new Playback(mixing, { start, controls: [], inputs: [], hashes: [] });
  const events = settled
    .slice(0, confirmed.steps)
    .flatMap((row) => world.step(...row.map(inputOf)));
  return { world, events };
}

function inputOf(text: string) {
  if (text === "" || text === "~") return {};
  const [turn, fire, aim] = JSON.parse(`[${text}]`);
  return { turn, fire: fire === 1, aim: aim && { x: aim[0], y: aim[1] } };
}
