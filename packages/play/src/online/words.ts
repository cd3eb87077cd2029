import type { SessionWords } from "../words.ts";

/** What online play says. It is fetched with the rest of online play, and not before. */
export const onlineWords = {
  connecting: "Connecting…",
  cancel: "Cancel",
  reconnecting: "Connection lost. Reconnecting…",
  catchingUp: "Catching up…",
  invite: (missing: number): string =>
    `Send the link to your friends. You need ${missing} more ${missing > 1 ? "players" : "player"}.`,
  startWhenReady: "Press Start when everyone is here.",
  waitingForHost: (name: string): string => `Waiting for ${name} to start the game.`,
  lookingForPlayers: "Waiting for more players.",
  quickMatch: "Quick match",
  alreadyHere: "You are already in this room, in another window.",
  playHere: "Play here instead",
  joinAsAnother: "Join as another player",
  linkIsLocal: "This link works only on this computer.",
  link: "Link",
  copyLink: "Copy link",
  linkCopied: "The link has been copied.",
  linkNotCopied: "This page may not use the clipboard. Select the link and copy it.",
  yourName: "Your name",
  addBot: (pilot: string): string => `Add a bot: ${pilot}`,
  fillWithBots: "Fill with bots and start",
  removeBot: "Remove a bot",
  takeSeat: "Take a seat",
  freeSeatOf: (name: string): string => `Free the seat of ${name}`,
  leave: "Leave",
  continueLater: "Continue later",
  confirmLeave: "Leave the match?",
  othersPlayOn: "You give up your seat, and the others play on.",

  you: "You",
  guest: "Guest",
  freeSeat: "Free",
  bot: (pilot: string): string => `${pilot} (bot)`,
  host: "host",
  away: "away",
  ready: "ready",
  watchers: (count: number): string => `${count} watching`,

  youAre: (player: number): string => `You are player ${player}`,
  youAreWatching: "You are watching",
  isAway: (name: string): string => `${name} is away`,
  hasLeft: (name: string): string => `${name} has left`,
  waitingForOthers: "Waiting for the others",
  yourTurn: "Your turn",
  waitingFor: (names: readonly string[]): string => `Waiting for ${names.join(", ")}`,
  timeLeft: (seconds: number): string => `${seconds} s left`,
  roundTrip: (milliseconds: number): string => `Ping ${milliseconds} ms`,
  inputDelay: (milliseconds: number): string => `Input delay ${milliseconds} ms`,

  playGoesOn: "An online game does not pause.",
  rematch: "Rematch",
  startNow: "Start now",
  onlineStopped: "Online play has stopped",
  /** `reason` is an `OnlineError`'s, and `english` its message. */
  onlineFailure: (_reason: string, english: string): string => english,
  rejoin: "Try again",
  newRoom: "Make a new room",
};

/** The words of online play, which `mount` takes with its other `words`. */
export type OnlineWords = typeof onlineWords;
export type RoomWords = SessionWords & OnlineWords;

/** The session's words come last, since they hold any that the page has replaced. */
export function roomWords(words: SessionWords): RoomWords {
  return { ...onlineWords, ...words };
}
