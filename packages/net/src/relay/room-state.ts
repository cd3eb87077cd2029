import type { RoomTerms } from "../protocol/fields.ts";
import { Member } from "./member.ts";
import { Seating } from "./seating.ts";

type Lasting = "key" | "name" | "profile" | "isProgram" | "isReady" | "wantsSeat";

/** What a server stores of a room, besides its match. */
export interface RoomState {
  readonly terms: RoomTerms;
  /** The number of the latest match, or 0. */
  readonly match: number;
  readonly members: readonly (Pick<Member, Lasting> & { readonly player: number | null })[];
  /** For each seat: its person's place among the members, or that of the one who runs its bot. */
  readonly places: readonly ({ readonly member: number; readonly bot?: string } | null)[];
}

export function stateOf(terms: RoomTerms, match: number, seating: Seating): RoomState {
  const members = [...seating.members];
  return {
    terms,
    match,
    members: members.map(({ key, name, profile, isProgram, isReady, wantsSeat, player = null }) => {
      return { key, name, profile, isProgram, isReady, wantsSeat, player };
    }),
    places: seating.places.map((place) =>
      place ? { ...place, member: members.indexOf(place.member) } : null,
    ),
  };
}

/** Everybody counts as just cut off. */
export function seatingOf(state: RoomState, now: number): Seating {
  const seating = new Seating(state.terms.seats);
  const members = state.members.map(({ player, ...rest }) =>
    Object.assign(new Member(rest.key, now), rest, { player: player ?? undefined }),
  );
  state.places.forEach((place, seat) => {
    if (place) seating.places[seat] = { ...place, member: members[place.member] as Member };
  });
  for (const member of members) if (seating.isPlayer(member)) seating.members.add(member);
  return seating;
}
