import { action, type MenuContext, type Page, withBack } from "../menus/context.ts";
import type { Menus } from "../menus/menus.ts";
import type { MenuItem } from "../menus/model.ts";
import type { Destination } from "../online/invitation.ts";
import { proposalOf } from "../online/proposal.ts";
import { joined } from "../phrases.ts";
import { watchReplay } from "../session/replays.ts";
import { rulesOf } from "./boards.ts";
import type { Listing, ServerClient } from "./client.ts";
import type { ServerWords } from "./words.ts";

export interface MatchServices {
  readonly client: ServerClient;
  readonly words: ServerWords;
  /** Goes into one of the server's rooms. */
  enter(to: Destination): Promise<void>;
}

/** The start menu's buttons for playing with others. */
export function matchItems(
  context: MenuContext,
  menus: Menus,
  services: MatchServices,
): MenuItem[] {
  const { client, words, enter } = services;
  const findAnother = (): void => void menus.attempt(quickMatch);
  const quickMatch = (): Promise<void> => {
    const setup = rulesOf(proposalOf(context.session));
    return context.after(client.quickMatch(setup), (room) =>
      enter({ room, create: true, findAnother }),
    );
  };
  const list = (): Promise<void> =>
    context.after(client.matches(), (matches) => context.open(matchesPage(matches, services)));
  return [
    action("quickMatch", words.quickMatch, quickMatch, "major"),
    action("online", context.words.playOnline, () => enter({}), "major"),
    ...(context.offers("matches") ? [action("matches", words.myMatches, list)] : []),
  ];
}

function matchesPage(matches: readonly Listing[], services: MatchServices): Page {
  const { client, words, enter } = services;
  const sorted = matches.toSorted((one, other) => Number(isMyTurn(other)) - Number(isMyTurn(one)));
  return (context) => {
    const items = sorted.map((match) => {
      const { room, seats, player, updated, replay } = match;
      const nameAt = (seat: number): string => seats[seat] || context.words.seat(seat + 1);
      const others = [...seats.keys()].filter((seat) => seat !== player && seats[seat] !== null);
      const label = words.matchWith(others.map(nameAt));
      const date = context.words.dateAndTime(Date.parse(updated));
      const open = (): Promise<void> =>
        replay === null
          ? enter({ room })
          : context.after(client.replay(replay), (text) => watchReplay(context.session, text));
      return {
        ...action(`match:${room}`, label, open),
        note: joined(standingOf(match, nameAt, words), date),
      };
    });
    const lines = [items.length === 0 && words.noMatches];
    return withBack(context, { id: "matches", title: words.myMatches, lines, items });
  };
}

function isMyTurn({ waitingFor, player }: Listing): boolean {
  return waitingFor.includes(player);
}

function standingOf(match: Listing, nameAt: (seat: number) => string, words: ServerWords): string {
  const { status, waitingFor } = match;
  if (status !== "playing") return status === "lobby" ? words.notBegun : words.matchOver;
  if (isMyTurn(match)) return words.yourMove;
  return waitingFor.length > 0 ? words.theirMove(waitingFor.map(nameAt)) : words.inPlay;
}
