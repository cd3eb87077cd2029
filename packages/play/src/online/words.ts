import type { SessionWords } from "../words.ts";

/** What online play says. It is fetched with the rest of online play, and not before. */
export const onlineWords = {
  connecting: "Connecting…",
  cancel: "Cancel",
  reconnecting: "The link is down. Reconnecting…",
  catchingUp: "Catching up…",
  invite: "Send the link to your friends. The game begins when every seat is taken.",
  linkIsLocal: "This link works only on this computer.",
  link: "Link",
  copyLink: "Copy link",
  linkCopied: "The link has been copied.",
  yourName: "Your name",
  addBot: (pilot: string): string => `Seat a bot: ${pilot}`,
  removeBot: "Remove a bot",
  leave: "Leave",

  you: "You",
  guest: "Guest",
  freeSeat: "Free",
  bot: (pilot: string): string => `${pilot} (bot)`,
  away: "away",
  ready: "ready",
  watchers: (count: number): string => `${count} watching`,

  youAre: (player: number): string => `You are player ${player}`,
  youAreWatching: "You are watching",
  isAway: (name: string): string => `${name} is away`,
  hasLeft: (name: string): string => `${name} has left`,
  waitingForOthers: "Waiting for the others",
  roundTrip: (milliseconds: number): string => `Ping ${milliseconds} ms`,
  inputDelay: (milliseconds: number): string => `Input delay ${milliseconds} ms`,

  playGoesOn: "An online game does not pause.",
  rematch: "Rematch",
  onlineStopped: "Online play has stopped",
  /** `reason` is an `OnlineError`'s, and `english` its message. */
  onlineFailure: (_reason: string, english: string): string => english,
  rejoin: "Try again",
};

/** The words of online play, which `mount` takes with its other `words`. */
export type OnlineWords = typeof onlineWords;
export type RoomWords = SessionWords & OnlineWords;

/** The session's words come last, since they hold any that the page has replaced. */
export function roomWords(words: SessionWords): RoomWords {
  return { ...onlineWords, ...words };
}
