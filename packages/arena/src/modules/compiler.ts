// Vite takes far longer to start than a game does. So one thread runs it, and that thread's
// workers and bots send it their requests.
import type { MessagePort } from "node:worker_threads";
import { messageOf } from "../words.ts";
import type { Compile, Compiled, CompileRequest } from "./compilation.ts";

/** One end of a two-way channel: a worker's port, or a child process's. */
export interface Channel {
  send(message: object): void;
  listen(listener: (message: never) => void): void;
}

type Question = { readonly id: number; readonly request: CompileRequest };
type Answer = { readonly id: number; readonly compiled?: Compiled; readonly error?: string };

let remote: Compile | undefined;

/** Compiles a module, here or wherever {@link compileThrough} has said. */
export const compile: Compile = async (request) =>
  (remote ?? (await import("./vite-compiler.ts")).compile)(request);

/** Sends this thread's requests to the other end of a channel from now on. */
export function compileThrough(channel: Channel): void {
  const waiting = new Map<number, (answer: Answer) => void>();
  let nextId = 0;
  channel.listen((answer: Answer) => waiting.get(answer.id)?.(answer));
  remote = async (request) => {
    const id = nextId++;
    const { compiled, error } = await new Promise<Answer>((resolve) => {
      waiting.set(id, resolve);
      channel.send({ id, request } satisfies Question);
    });
    waiting.delete(id);
    if (!compiled) throw new Error(error);
    return compiled;
  };
}

/** Answers the requests that come from the other end of a channel. */
export function compileFor(channel: Channel): void {
  channel.listen(async ({ id, request }: Question) => {
    const answer: Answer = await compile(request).then(
      (compiled) => ({ id, compiled }),
      (error) => ({ id, error: messageOf(error) }),
    );
    channel.send(answer);
  });
}

/** A worker thread's port as a channel. */
export function portChannel(port: MessagePort): Channel {
  return {
    send: (message) => port.postMessage(message),
    listen: (listener) => port.on("message", (message) => listener(message as never)),
  };
}
