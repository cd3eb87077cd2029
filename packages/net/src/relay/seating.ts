import type { RoomSeat, WireSeat } from "../protocol/fields.ts";
import type { Member } from "./member.ts";

/** A seat that is taken: by a member, or by a bot that the member runs. */
export interface Place {
  readonly member: Member;
  readonly bot?: string;
}

/** Who is in a room, and which seats they have. */
export class Seating {
  /** In order of arrival, which is the order in which watchers get seats. */
  readonly members: Set<Member> = new Set();
  readonly places: (Place | undefined)[];

  constructor(seats: number) {
    this.places = Array<undefined>(seats).fill(undefined);
  }

  get players(): Member[] {
    return [...this.members].filter((member) => this.isPlayer(member));
  }

  get watchers(): number {
    return this.members.size - this.players.length;
  }

  /** The player who starts matches: the person who has been here longest. */
  get host(): Member | undefined {
    const { players } = this;
    return players.find(({ isProgram }) => !isProgram) ?? players[0];
  }

  /** How many seats could give input now. */
  get presentSeats(): number {
    return this.places.filter((place) => place?.member.isPresent).length;
  }

  isPlayer(member: Member): boolean {
    return this.seatOf(member) !== undefined;
  }

  /** The seat of a member's own person. */
  seatOf(member: Member): number | undefined {
    const seat = this.places.findIndex((place) => isPerson(place) && place.member === member);
    return seat < 0 ? undefined : seat;
  }

  /** Frees a member's own seat. Its bots go to another player, if there is one. */
  unseat(member: Member): void {
    const seat = this.seatOf(member);
    if (seat !== undefined) this.places[seat] = undefined;
    const [heir] = this.players;
    this.places.forEach((place, at) => {
      if (place?.member === member) this.places[at] = heir && { ...place, member: heir };
    });
  }

  remove(member: Member): void {
    this.unseat(member);
    this.members.delete(member);
  }

  /** Moves bots from players who cannot run them to one who can. Says whether any moved. */
  moveBots(canRun: (member: Member) => boolean): boolean {
    let hasMoved = false;
    this.places.forEach((place, seat) => {
      if (place?.bot === undefined || canRun(place.member)) return;
      const member = this.players.find(canRun);
      if (member) this.places[seat] = { ...place, member };
      hasMoved ||= !!member;
    });
    return hasMoved;
  }

  /** Seats a player's bot, unless another has got to the seat first. */
  seatBot(member: Member, seat: number, bot: string): void {
    const isFree = seat < this.places.length && !this.places[seat];
    if (isFree && this.isPlayer(member)) this.places[seat] = { member, bot };
  }

  /** The host may free anybody else's seat, and a player those of their own bots. */
  free(member: Member, seat: number): void {
    const place = this.places[seat];
    const isHost = member === this.host;
    if (place?.bot !== undefined && (isHost || place.member === member)) {
      this.places[seat] = undefined;
    } else if (isPerson(place) && isHost && place.member !== member) {
      place.member.wantsSeat = false;
      this.unseat(place.member);
    }
  }

  seenBy(viewer: Member): RoomSeat[] {
    const { host } = this;
    return this.places.map((place) => ({
      holder: !place ? "free" : isPerson(place) ? "person" : "bot",
      name: nameOf(place),
      isMine: place?.member === viewer,
      isPresent: place?.member.isPresent ?? false,
      isReady: place?.member.isReady ?? false,
      isHost: isPerson(place) && place.member === host,
    }));
  }

  forRules(): WireSeat[] {
    return this.places.map((place) => ({
      name: nameOf(place),
      type: !place ? "empty" : isPerson(place) ? "person" : "bot",
      profile: isPerson(place) ? place.member.profile : "",
    }));
  }
}

function isPerson(place: Place | undefined): place is Place & { bot?: undefined } {
  return !!place && place.bot === undefined;
}

function nameOf(place: Place | undefined): string {
  return place?.bot ?? place?.member.name ?? "";
}
