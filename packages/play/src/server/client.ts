import * as v from "valibot";

/** Milliseconds to wait for an answer. An upload may wait in a queue, and is then played. */
const ANSWER_WITHIN = 10_000;
const VERDICT_WITHIN = 120_000;

/** These say "not now", so the request is worth making again. */
const PASSING = [403, 408, 429];

const rank = v.nullable(v.number());
const daily = v.object({ day: v.string(), seed: v.number() });
const receipt = v.object({ rank, day: v.nullable(v.string()), dayRank: rank });
const entry = v.object({
  id: v.string(),
  rank: v.number(),
  name: v.string(),
  score: v.number(),
  date: v.string(),
  isMine: v.boolean(),
  replay: v.string(),
});
const listing = v.object({
  room: v.string(),
  status: v.string(),
  seats: v.array(v.nullable(v.string())),
  player: v.number(),
  waitingFor: v.array(v.number()),
  updated: v.string(),
  replay: v.nullable(v.string()),
});
const refusal = v.pipe(v.string(), v.parseJson(), v.object({ error: v.string() }));

export type Daily = v.InferOutput<typeof daily>;
export type Receipt = v.InferOutput<typeof receipt>;
export type Entry = v.InferOutput<typeof entry>;
export type Listing = v.InferOutput<typeof listing>;

/** The server has turned a request down, and would do so again. */
export class Refused extends Error {}

export interface ClientOptions {
  /** The host's address. It ends with a slash. */
  readonly address: string;
  /** What to say when nothing answers there. */
  readonly unreachable: string;
  token(): string;
  fetch(url: URL, init: RequestInit): Promise<Response>;
}

/** The HTTP routes of `cosmic host`. */
export class ServerClient {
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.#options = options;
  }

  daily(): Promise<Daily> {
    return this.#read(daily, this.#ask("daily"));
  }

  async board(setup: object, isToday: boolean): Promise<Entry[]> {
    const query = { setup: JSON.stringify(setup), day: isToday ? "today" : "" };
    return (await this.#read(v.object({ scores: v.array(entry) }), this.#ask("scores", query)))
      .scores;
  }

  /** @param path The `replay` of an entry or a listing. */
  replay(path: string): Promise<string> {
    return this.#ask(path);
  }

  submit(name: string, replay: string): Promise<Receipt> {
    return this.#read(receipt, this.#ask("scores", { name }, replay));
  }

  async matches(): Promise<Listing[]> {
    return (await this.#read(v.object({ matches: v.array(listing) }), this.#ask("matches")))
      .matches;
  }

  async quickMatch(setup: object): Promise<string> {
    const answer = this.#ask("quick-match", { setup: JSON.stringify(setup) }, "");
    return (await this.#read(v.object({ room: v.string() }), answer)).room;
  }

  /** With a body it is a POST. */
  async #ask(path: string, query: Record<string, string> = {}, body?: string): Promise<string> {
    const { address, token, unreachable } = this.#options;
    const url = new URL(`${path}?${new URLSearchParams(query)}`, address);
    const init = {
      method: body === undefined ? "GET" : "POST",
      headers: { authorization: `Bearer ${token()}` },
      body,
      signal: AbortSignal.timeout(body ? VERDICT_WITHIN : ANSWER_WITHIN),
    };
    const [status, text] = await this.#options
      .fetch(url, init)
      .then(async (response) => [response.status, await response.text()] as const)
      .catch(() => [0, ""] as const);
    if (status >= 200 && status < 300) return text;
    // Any other answer is from a proxy, or from a static site that has no host.
    const said = v.safeParse(refusal, text);
    if (!said.success) throw new Error(unreachable);
    const isFinal = status < 500 && !PASSING.includes(status);
    throw isFinal ? new Refused(said.output.error) : new Error(said.output.error);
  }

  async #read<Value>(
    schema: v.GenericSchema<unknown, Value>,
    answer: Promise<string>,
  ): Promise<Value> {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), await answer);
    if (!result.success) throw new Error(this.#options.unreachable);
    return result.output;
  }
}
