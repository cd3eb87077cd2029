import type { RoomSeat } from "../protocol/fields.ts";
import type { Member } from "./member.ts";

/** A seat that is taken: by a member, or by a bot that the member speaks for. */
interface Place {
  readonly member: Member;
  readonly bot?: string;
}

/** Who is in a room, and which seats they have. */
export class Seating {
  /** In order of arrival, which is the order in which watchers get seats. */
  readonly members: Set<Member> = new Set();
  readonly #places: (Place | undefined)[];

  constructor(seats: number) {
    this.#places = Array<undefined>(seats).fill(undefined);
  }

  get players(): Member[] {
    return [...this.members].filter((member) => this.isPlayer(member));
  }

  get watchers(): number {
    return this.members.size - this.players.length;
  }

  get hasFreeSeat(): boolean {
    return this.#places.includes(undefined);
  }

  get isReady(): boolean {
    return this.#places.every((place) => place?.member.isPresent && place.member.isReady);
  }

  isPlayer(member: Member): boolean {
    return this.#places.some((place) => place?.member === member);
  }

  /** The member who gives a seat's input. */
  speakerOf(seat: number): Member | undefined {
    return this.#places[seat]?.member;
  }

  /** Removes a member, and its bots. */
  remove(member: Member): void {
    this.members.delete(member);
    this.#places.forEach((place, seat) => {
      if (place?.member === member) this.#places[seat] = undefined;
    });
  }

  /** Gives the free seats to watchers, but not to one who is still following the last match. */
  seatWatchers(): void {
    for (const member of this.members) {
      const free = this.#places.indexOf(undefined);
      const isWaiting = member.isPresent && (member.isReady || member.hasFinished);
      if (free >= 0 && isWaiting && !this.isPlayer(member)) this.#places[free] = { member };
    }
  }

  /** Seats a player's bot, or with no name removes it. Another may have got to the seat first. */
  setBot(member: Member, seat: number, bot: string | null): void {
    if (seat >= this.#places.length || !this.isPlayer(member)) return;
    const place = this.#places[seat];
    if (place && (place.member !== member || place.bot === undefined)) return;
    this.#places[seat] = bot === null ? undefined : { member, bot };
  }

  seenBy(viewer: Member): RoomSeat[] {
    return this.#places.map((place) => ({
      holder: !place ? "free" : place.bot === undefined ? "person" : "bot",
      name: place?.bot ?? place?.member.name ?? "",
      isMine: place?.member === viewer,
      isPresent: place?.member.isPresent ?? false,
      isReady: place?.member.isReady ?? false,
    }));
  }
}
