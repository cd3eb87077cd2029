// Runs a built-in player, or a bot's module, as an arena program.
import { serveBot } from "@cosmic/arena";
import { importWithMethod } from "@cosmic/arena/internal";
import type { Bot } from "@cosmic/core";
import { refuseWorldReads } from "@cosmic/core/internal";
import type { Action, Player } from "../course/player.ts";
import * as warrior from "../index.ts";
import { asBot, builtInPlayer } from "./built-in.ts";

type WaitingPlayer = Player<Action | Promise<Action>>;

const [, , nameOrPath = ""] = process.argv;

await serveBot(async () => {
  const builtIn = builtInPlayer(nameOrPath);
  if (builtIn) return asBot(builtIn);
  const found = await importWithMethod<
    WaitingPlayer | WaitingPlayer["action"] | Extract<Bot, { decide: unknown }>
  >(nameOrPath, ["action", "decide"], { "@cosmic/warrior": warrior });
  if (typeof found !== "function") return "action" in found ? asBot(found) : found;
  // In the course's form, a function alone is the player's `action`.
  return asBot({
    action(spaceship, ...others) {
      refuseWorldReads(spaceship);
      return found(spaceship, ...others);
    },
  });
}, warrior.default);
