// Vite takes far longer to start than a game does. So one thread runs it, and that thread's
// workers and bots send it their requests.
import { messageOf } from "@cosmic/core/internal";
import type { FetchResult } from "vite/module-runner";

/** The modules that are compiled under one Vite configuration. */
export interface Project {
  readonly root: string;
  /** The names of imports that are handed in, and so are not looked for. */
  readonly provided: readonly string[];
}

export interface CompileRequest {
  readonly project: Project;
  readonly url: string;
  readonly importer?: string;
}

/** A worker's port, a child process, or this process. */
type Inbox<Message> = { on(event: string, listener: (message: Message) => void): unknown };
type Send = (message: object) => void;
type Question = { readonly id: number; readonly request: CompileRequest };
type Answer = { readonly id: number; readonly module?: FetchResult; readonly error?: string };

let remote: typeof compile | undefined;

/** Compiles a module, here or wherever {@link compileThrough} has said. */
export async function compile(request: CompileRequest): Promise<FetchResult> {
  return (remote ?? (await import("./vite.ts")).compile)(request);
}

/** Makes later requests read their files again. Until then, each is compiled only once. */
export async function forgetCompiled(): Promise<void> {
  (await import("./vite.ts")).environments.clear();
}

/** Sends this thread's requests to another from now on. */
export function compileThrough(inbox: Inbox<Answer>, send: Send): void {
  const waiting: ((answer: Answer) => void)[] = [];
  inbox.on("message", (answer) => waiting[answer.id]?.(answer));
  remote = (request) =>
    new Promise((resolve, reject) => {
      send({ id: waiting.length, request });
      waiting.push(({ module, error }) => (module ? resolve(module) : reject(new Error(error))));
    });
}

/** Answers the requests of another thread or process. */
export function compileFor(inbox: Inbox<Question>, send: Send): void {
  inbox.on("message", ({ id, request }) =>
    compile(request).then(
      (module) => send({ id, module }),
      (error) => send({ id, error: messageOf(error) }),
    ),
  );
}
