import type { IncomingMessage, ServerResponse } from "node:http";
import type { Allowance } from "../allowance.ts";
import { causeOf, type Log } from "../log.ts";
import { Refusal } from "../refusal.ts";
import { GameFault } from "../threads/calls.ts";
import { Exchange } from "./exchange.ts";

/** Answers one method at one path. It is given what the path's pattern captured. */
export type Handler = (exchange: Exchange, captured: string) => Promise<void> | void;

export interface Route {
  readonly path: RegExp;
  readonly methods: Readonly<Partial<Record<string, Handler>>>;
  /** A health check must not be refused because its address is busy. */
  readonly isFree?: boolean;
}

export interface GateOptions {
  readonly prefix: string;
  readonly routes: readonly Route[];
  readonly requests: Allowance;
  readonly log: Log;
  isAllowed(request: IncomingMessage): boolean;
  addressOf(request: IncomingMessage): string;
}

/** What every route shares: origins, the limit on requests, and failures as JSON. */
export class Gate {
  readonly #options: GateOptions;
  readonly #running = new Set<Promise<void>>();

  constructor(options: GateOptions) {
    this.#options = options;
  }

  /** Returns false, and touches nothing, if the path is not one of the routes. */
  handle(request: IncomingMessage, response: ServerResponse): boolean {
    const { prefix, routes } = this.#options;
    const [, whole = "", query = ""] = /^([^?]*)\??(.*)$/.exec(request.url ?? "") ?? [];
    const path = whole.slice(prefix.length).replace(/\/$/, "");
    const route = whole.startsWith(prefix) && routes.find((each) => each.path.test(path));
    if (!route) return false;
    const exchange = new Exchange(request, response, query);
    const answer = this.#answer(route, path, exchange, response)
      .catch((error) => this.#fail(error, path, exchange, response))
      .finally(() => this.#running.delete(answer));
    this.#running.add(answer);
    return true;
  }

  /** Resolves when every request that has begun has been answered. */
  async finished(): Promise<void> {
    await Promise.all(this.#running);
  }

  async #answer(
    route: Route,
    path: string,
    exchange: Exchange,
    response: ServerResponse,
  ): Promise<void> {
    const { request } = exchange;
    const methods = Object.keys(route.methods).join(", ");
    response.setHeader("vary", "origin");
    if (!this.#options.isAllowed(request)) {
      throw new Refusal(403, "origin", "This server does not serve games on that site.");
    }
    const { origin } = request.headers;
    if (origin) response.setHeader("access-control-allow-origin", origin);
    if (request.method === "OPTIONS") {
      response.setHeader("access-control-allow-methods", methods);
      response.setHeader("access-control-allow-headers", "authorization, content-type");
      response.writeHead(204, { "access-control-max-age": "600" }).end();
      return;
    }
    const handler = route.methods[request.method === "HEAD" ? "GET" : String(request.method)];
    if (!handler) {
      response.setHeader("allow", methods);
      throw new Refusal(405, "method", `This address takes only ${methods}.`);
    }
    if (!route.isFree) await this.#options.requests.spend(this.#options.addressOf(request));
    await handler(exchange, route.path.exec(path)?.[1] ?? "");
  }

  #fail(error: unknown, path: string, exchange: Exchange, response: ServerResponse): void {
    const refusal = error instanceof Refusal ? error : withoutDetails(error);
    if (refusal !== error)
      this.#options.log("error", "request failed", { path, cause: causeOf(error) });
    if (refusal.status === 429) response.setHeader("retry-after", 60);
    exchange.send(refusal.status, { error: refusal.message, reason: refusal.reason });
  }
}

function withoutDetails(error: unknown): Refusal {
  if (error instanceof GameFault)
    return new Refusal(500, "fault", "The game failed on the server.");
  return new Refusal(503, "storage", "The server cannot use its database now. Try again soon.");
}
