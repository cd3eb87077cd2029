import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import type { Tinypool } from "tinypool";
import { compileFor } from "../modules/compiler.ts";
import type { GameSource } from "../modules/import-game.ts";
import { script } from "../scripts.ts";
import { failure, type Job, type Report } from "./job.ts";
import type { Task } from "./worker.ts";

/** Worker threads that play the jobs of one game. */
export class WorkerPool {
  readonly #pool: Tinypool;
  readonly #source: GameSource;

  static async start(source: GameSource, threads: number): Promise<WorkerPool> {
    const { Tinypool } = await import("tinypool");
    const pool = new Tinypool({
      filename: script("worker"),
      minThreads: threads,
      maxThreads: threads,
      // A worker that blocks between games would not reap its bot's processes.
      useAtomics: false,
    });
    // A game's timer can throw when its job is over. The pool replaces that worker by itself.
    pool.on("error", () => {});
    return new WorkerPool(pool, source);
  }

  private constructor(pool: Tinypool, source: GameSource) {
    this.#pool = pool;
    this.#source = source;
  }

  /** Plays a job, unless it is stopped first. */
  async play(
    job: Job,
    print: (text: string) => void,
    stopped: AbortSignal,
  ): Promise<Report | undefined> {
    const { port1: prints, port2: printer } = new MessageChannel();
    const { port1: requests, port2: compiler } = new MessageChannel();
    prints.on("message", print);
    compileFor(requests, (message) => requests.postMessage(message));
    try {
      const task: Task = { source: this.#source, job, printer, compiler };
      // A signal of its own, as one shared by many workers would warn of a listener leak.
      const signal = AbortSignal.any([stopped]);
      return await this.#pool.run(task, { transferList: [printer, compiler], signal });
    } catch (error) {
      return stopped.aborted ? undefined : failure(job, error);
    } finally {
      for (let last = receiveMessageOnPort(prints); last; last = receiveMessageOnPort(prints)) {
        print(last.message);
      }
      prints.close();
      requests.close();
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
