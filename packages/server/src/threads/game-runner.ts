import { MessageChannel, Worker } from "node:worker_threads";
import type { GameSource } from "@cosmic/arena";
import { compileFor } from "@cosmic/arena/internal";
import { causeOf } from "../log.ts";
import { Refusal } from "../refusal.ts";
import {
  type Answer,
  type ArgumentsOf,
  type CallName,
  GameFault,
  type Request,
  type ResultOf,
  type WorkerData,
} from "./calls.ts";

/** The built script. It is found the same way from src/threads/ and from dist/. */
const SCRIPT = new URL(
  import.meta.url.endsWith(".ts") ? "../../dist/worker.js" : "./worker.js",
  import.meta.url,
);
const CHECKS_A_SECOND = 20;
const MOST_THREADS = 4;

export interface RunnerOptions {
  readonly source: GameSource;
  readonly heapBytes: number;
  /** A call that runs for longer than this is stopped. */
  readonly seconds: number;
  /** After a call has run for this long, the calls behind it move to a new thread. */
  readonly patienceSeconds: number;
}

interface Call extends Request {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

interface Thread {
  readonly worker: Worker;
  readonly running: Int32Array;
  readonly calls: Map<number, Call>;
  /** The call that was running at the last check, and how many checks have found it so. */
  watched: number;
  checks: number;
}

/**
 * Runs the game's code off the main thread, under limits of time and memory. A call depends only on
 * its arguments, so a thread can be thrown away at any moment and its calls given to another.
 */
export class GameRunner {
  readonly #options: RunnerOptions;
  readonly #threads = new Set<Thread>();
  readonly #watchdog = setInterval(() => this.#check(), 1000 / CHECKS_A_SECOND).unref();
  /** The thread that takes new calls. Any other is finishing one slow call. */
  #current: Thread | undefined;
  #lastId = 0;
  #isClosed = false;

  constructor(options: RunnerOptions) {
    this.#options = options;
  }

  /** Rejects with a {@link Refusal} that the call threw, or else a {@link GameFault}. */
  call<Name extends CallName>(name: Name, ...args: ArgumentsOf<Name>): Promise<ResultOf<Name>> {
    this.#lastId = (this.#lastId % 2 ** 30) + 1;
    return new Promise((resolve, reject) => {
      this.#send({ id: this.#lastId, name, args, resolve, reject });
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#watchdog);
    await Promise.all([...this.#threads].map((thread) => this.#stop(thread)));
  }

  #send(call: Call): void {
    if (this.#isClosed) {
      call.reject(new Refusal(503, "restart", "The server is shutting down."));
      return;
    }
    this.#current ??= this.#start();
    const { id, name, args } = call;
    this.#current.calls.set(id, call);
    this.#current.worker.postMessage({ id, name, args });
  }

  #start(): Thread {
    const { source, heapBytes } = this.#options;
    const running = new Int32Array(new SharedArrayBuffer(4));
    const { port1: requests, port2: compiler } = new MessageChannel();
    compileFor(requests, (message) => requests.postMessage(message));
    const worker = new Worker(SCRIPT, {
      workerData: { source, running, compiler } satisfies WorkerData,
      transferList: [compiler],
      // A move's worlds are garbage at once. With room to die young, they cause no long pauses.
      resourceLimits: { maxOldGenerationSizeMb: heapBytes / 2 ** 20, maxYoungGenerationSizeMb: 96 },
      // The parent's flags, such as --input-type or a test runner's conditions, are not for this script.
      execArgv: [],
    });
    const thread: Thread = { worker, running, calls: new Map(), watched: 0, checks: 0 };
    let cause: unknown = "the game ended its thread";
    worker.on("message", (answer: Answer) => this.#receive(thread, answer));
    worker.on("error", (error) => {
      cause = error;
    });
    worker.on("exit", () => {
      const isOutOfMemory = Object(cause).code === "ERR_WORKER_OUT_OF_MEMORY";
      this.#fail(thread, new GameFault(causeOf(cause), isOutOfMemory));
    });
    this.#threads.add(thread);
    return thread;
  }

  #receive(thread: Thread, answer: Answer): void {
    const call = thread.calls.get(answer.id);
    thread.calls.delete(answer.id);
    if ("result" in answer) call?.resolve(answer.result);
    else if ("refusal" in answer) call?.reject(new Refusal(...answer.refusal));
    else call?.reject(new GameFault(answer.fault));
    if (thread !== this.#current && thread.calls.size === 0) void this.#stop(thread);
  }

  /** Checks are counted, and not timed, so that a machine that was suspended blames no game. */
  #check(): void {
    const { seconds, patienceSeconds } = this.#options;
    for (const thread of this.#threads) {
      const id = Atomics.load(thread.running, 0);
      thread.checks = id !== 0 && id === thread.watched ? thread.checks + 1 : 0;
      thread.watched = id;
      const taken = thread.checks / CHECKS_A_SECOND;
      if (taken >= seconds) {
        this.#fail(thread, new GameFault(`it ran for more than ${seconds} s`, true));
      } else if (taken >= patienceSeconds && this.#threads.size < MOST_THREADS) {
        this.#moveOthers(thread, id);
      }
    }
  }

  /** Leaves a thread alone with its slow call. */
  #moveOthers(thread: Thread, slow: number): void {
    if (thread !== this.#current || !thread.calls.has(slow) || thread.calls.size === 1) return;
    this.#current = undefined;
    for (const [id, call] of thread.calls) {
      if (id === slow) continue;
      thread.calls.delete(id);
      this.#send(call);
    }
  }

  /** Blames the call that was running. If none was, the game did not load, and all calls fail. */
  #fail(thread: Thread, fault: GameFault): void {
    const blamed = Atomics.load(thread.running, 0);
    for (const [id, call] of thread.calls) {
      if (blamed !== 0 && id !== blamed) continue;
      thread.calls.delete(id);
      call.reject(fault);
    }
    void this.#stop(thread);
  }

  async #stop(thread: Thread): Promise<void> {
    if (!this.#threads.delete(thread)) return;
    if (thread === this.#current) this.#current = undefined;
    const unanswered = [...thread.calls.values()];
    thread.calls.clear();
    for (const call of unanswered) this.#send(call);
    await thread.worker.terminate();
  }
}
