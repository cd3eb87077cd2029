import type { RelayLimits } from "@cosmic/net/relay";
import { type Command, InvalidArgumentError, Option } from "commander";
import { whole } from "../options.ts";

const DAY = 86_400;
const UNITS = ["", "k", "m", "g"];

/** Each ends with its default, which a test checks: importing the relay would slow every command. */
export const RELAY_HELP: Record<keyof RelayLimits, string> = {
  memoryBytes: "all rooms' logs, saves and unsent messages (default: 128M)",
  logBytes: "the log that is kept of one match (default: 2M)",
  saveBytes: "the compressed save from which a latecomer starts (default: 2M)",
  messageBytes: "one message (default: 256K)",
  backlogBytes: "what waits for a client that is not reading (default: 1M)",
  bytesASecond: "what one client may send in a second (default: 128K)",
  messagesASecond: "messages from one client in a second (default: 600)",
  connections: "clients at once (default: 5000)",
  rooms: "rooms at once (default: 1000)",
  watchers: "watchers in one room (default: 32)",
  joinSeconds: "to join a room, once connected (default: 10)",
  silentSeconds: "to answer a ping (default: 30)",
  holdSeconds: "a lost player is waited for in a lobby or a turn (default: 30)",
  awaySeconds: "a seat is kept for a new room's host, or with drop-in (default: 600)",
  emptySeconds: "a room lasts with no player connected (default: 86400)",
  idleSeconds: "a room lasts with no arrival and no input (default: 86400)",
};

/** Adds a flag for each limit. Its option has the limit's own name. */
export function addLimitOptions(command: Command, limits = RELAY_HELP): Command {
  for (const [name, help] of Object.entries(limits)) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const [value, parse] = /bytes/i.test(name)
      ? ["size", size]
      : ["n", name === "silentSeconds" ? whole(1, DAY) : whole(name === "watchers" ? 0 : 1)];
    command.addOption(
      new Option(`--${flag} <${value}>`, help).argParser(parse).helpGroup("Limits:"),
    );
  }
  return command;
}

/** Parses a number of bytes, such as `65536`, `64K` or `1.5 GiB`. */
function size(text: string): number {
  const [, number, unit = ""] = /^\s*(\d+(?:\.\d+)?)\s*([kmg]?)(?:i?b)?\s*$/i.exec(text) ?? [];
  const bytes = Math.round(Number(number) * 1024 ** UNITS.indexOf(unit.toLowerCase()));
  if (bytes >= 1 && Number.isSafeInteger(bytes)) return bytes;
  throw new InvalidArgumentError("Expected a number of bytes, such as 65536, 64K, 32M or 1G.");
}
