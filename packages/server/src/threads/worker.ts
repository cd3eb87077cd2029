// The script of a thread that runs the game.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { compileThrough, importGame } from "@cosmic/arena/internal";
import { causeOf } from "../log.ts";
import { Refusal } from "../refusal.ts";
import { CALLS } from "../rules/index.ts";
import type { Answer, Request, WorkerData } from "./calls.ts";

const { source, running, compiler }: WorkerData = workerData;
const port = parentPort as MessagePort;
compileThrough(compiler, (message) => compiler.postMessage(message));
const game = await importGame(source);

port.on("message", (request: Request) => {
  Atomics.store(running, 0, request.id);
  port.postMessage(answer(request));
  Atomics.store(running, 0, 0);
});

function answer({ id, name, args }: Request): Answer {
  try {
    return { id, result: Reflect.apply(CALLS[name], undefined, [game, ...args]) };
  } catch (error) {
    if (!(error instanceof Refusal)) return { id, fault: causeOf(error) };
    return { id, refusal: [error.status, error.reason, error.message] };
  }
}
