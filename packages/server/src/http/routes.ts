import type { IncomingMessage } from "node:http";
import { cleanName } from "@cosmic/net/internal";
import { Allowance } from "../allowance.ts";
import type { HostLimits } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Directory } from "../rooms/directory.ts";
import type { Leaderboard } from "../scores/leaderboard.ts";
import type { Exchange } from "./exchange.ts";
import type { Route } from "./gate.ts";

export interface Services {
  readonly leaderboard: Leaderboard;
  readonly directory: Directory;
  readonly limits: HostLimits;
  health(): Promise<{ readonly status: string }>;
  /** @throws {@link Refusal} if the database has reached its limit. */
  checkSpace(): void;
  addressOf(request: IncomingMessage): string;
}

/** The host's HTTP routes. docs/server.md describes each. */
export function routesOf(services: Services): Route[] {
  const { leaderboard, directory, limits } = services;
  const uploads = new Allowance(limits.uploadsAMinute, "replays");

  async function health(exchange: Exchange): Promise<void> {
    const report = await services.health();
    exchange.send(report.status === "ok" ? 200 : 503, report);
  }

  async function board(exchange: Exchange): Promise<void> {
    const { setup, day, player } = exchange;
    exchange.send(200, { day: day ?? null, scores: await leaderboard.board(setup, day, player) });
  }

  async function submit(exchange: Exchange): Promise<void> {
    const { day, player } = exchange;
    const name = cleanName(exchange.query.get("name") ?? "");
    if (!name) throw new Refusal(400, "name", "Give the player's name, as in /scores?name=Ada.");
    services.checkSpace();
    await uploads.spend(services.addressOf(exchange.request));
    const replay = await exchange.text(limits.replayBytes);
    const receipt = await leaderboard.submit({ replay, name, player, day });
    exchange.send(receipt.isNew ? 201 : 200, receipt);
  }

  async function matches(exchange: Exchange): Promise<void> {
    const { player } = exchange;
    if (!player)
      throw new Refusal(401, "token", "Give a token, as in Authorization: Bearer TOKEN.");
    exchange.send(200, { matches: await directory.matchesOf(player) });
  }

  async function quickMatch(exchange: Exchange): Promise<void> {
    services.checkSpace();
    exchange.send(200, { room: await directory.quickMatch(exchange.setup) });
  }

  return [
    { path: /^health$/, methods: { GET: health }, isFree: true },
    { path: /^daily$/, methods: { GET: (exchange) => exchange.send(200, leaderboard.daily()) } },
    { path: /^scores$/, methods: { GET: board, POST: submit } },
    {
      path: /^scores\/([^/]+)$/,
      methods: {
        GET: async (exchange, id) => exchange.sendJson(200, await leaderboard.replay(id)),
      },
    },
    { path: /^matches$/, methods: { GET: matches } },
    {
      path: /^matches\/(.+)\/replay$/,
      methods: {
        GET: async (exchange, room) => exchange.sendJson(200, await directory.replay(room)),
      },
    },
    { path: /^quick-match$/, methods: { POST: quickMatch } },
  ];
}
