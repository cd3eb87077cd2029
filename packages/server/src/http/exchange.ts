import type { IncomingMessage, ServerResponse } from "node:http";
import { isRecord } from "@cosmic/state/internal";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import readBody from "raw-body";
import { dayOf } from "../days.ts";
import { hashOf } from "../hash.ts";
import { Refusal } from "../refusal.ts";

/** One request: its parts, checked as they are asked for, and its answer. */
export class Exchange {
  readonly request: IncomingMessage;
  readonly query: URLSearchParams;
  readonly #response: ServerResponse;

  constructor(request: IncomingMessage, response: ServerResponse, query: string) {
    this.request = request;
    this.query = new URLSearchParams(query);
    this.#response = response;
  }

  /** Whoever's token came with it. It is never in the URL, which proxies write to their logs. */
  get player(): string | undefined {
    const { authorization } = this.request.headers;
    // Any other scheme is meant for a proxy that asks for a password.
    if (!authorization || !/^bearer\b/i.test(authorization)) return undefined;
    const token = /^bearer +(\S{16,128})$/i.exec(authorization)?.[1];
    if (token) return hashOf(token);
    throw new Refusal(401, "token", "A token has 16 to 128 characters.");
  }

  get setup(): object {
    try {
      const setup: unknown = JSON.parse(this.query.get("setup") || "{}");
      if (isRecord(setup)) return setup;
    } catch {
      // An example says more than the parser's message does.
    }
    throw new Refusal(400, "setup", `setup: expected a JSON object, such as {"mode":"classic"}.`);
  }

  get day(): string | undefined {
    const day = this.query.get("day") || undefined;
    if (day?.toLowerCase() === "today") return dayOf(0);
    if (day === undefined || /^\d{4}-\d\d-\d\d$/.test(day)) return day;
    throw new Refusal(400, "day", `day: expected "today" or a date such as ${dayOf(0)}.`);
  }

  async text(limit: number): Promise<string> {
    try {
      const length = this.request.headers["content-length"];
      return legacyHookDecode(new Uint8Array(await readBody(this.request, { limit, length })));
    } catch (error) {
      // A client that is still sending would not read the answer.
      this.request.resume();
      if (Object(error).status !== 413)
        throw new Refusal(400, "unreadable", "The upload was cut short.");
      throw new Refusal(413, "limit", `A replay may have at most ${limit} bytes.`);
    }
  }

  send(status: number, body: object): void {
    this.sendJson(status, `${JSON.stringify(body)}\n`);
  }

  sendJson(status: number, text: string): void {
    this.#response.writeHead(status, {
      "content-type": "application/json; charset=utf-8",
      "cache-control": "no-store",
      // Players' names are in it, so no browser may take it for a page.
      "x-content-type-options": "nosniff",
    });
    this.#response.end(text);
  }
}
