import type { World } from "@cosmic/core";
import { Peer } from "@cosmic/net";
import { hashData } from "@cosmic/state/internal";
import * as v from "valibot";
import { Attract } from "../activities/attract.ts";
import type { MenuContext, MenuPlan, MenuSource } from "../menus/context.ts";
import type { RoomFollower, Session } from "../session/session.ts";
import { readerOf } from "../storage/records.ts";
import type { Invitation } from "./invitation.ts";
import { roomMenu } from "./menus.ts";
import { OnlineGame } from "./online-game.ts";
import type { RoomControls } from "./room-controls.ts";
import { type RoomWords, roomWords } from "./words.ts";

/** Time to find the keys. */
const COUNTDOWN_SECONDS = 3;
/** A name goes out once typing has paused, since each change remakes the others' menus. */
const RENAME_AFTER_MS = 400;

/** A quick match waits this long for people before it offers bots. */
const OFFER_BOTS_AFTER_MS = 10_000;

const readName = readerOf(v.string());

/**
 * Takes a session into a room's lobby. It leaves again as soon as it shows another game.
 * @param proposal The world to play, if this makes the room.
 */
export function enterRoom(
  session: Session,
  proposal: World,
  invitation: Invitation,
  speed: number = session.speed.forNewGame,
): void {
  new OnlineRoom(session, invitation, proposal, speed).enter();
}

/** Moves a session through lobby, match and rematch as its peer does. */
class OnlineRoom implements RoomFollower, MenuSource, RoomControls {
  readonly words: RoomWords;
  peer: Peer;
  readonly #session: Session;
  readonly #proposal: World;
  readonly #speed: number;
  readonly #enteredAt: number;
  /** Which of this machine's players this is. */
  #twin: number;
  #lobby: Attract;
  #game: OnlineGame | undefined;
  #hangUp = (): void => {};
  #renameAt = Number.POSITIVE_INFINITY;
  /** What the menus showed of the room when they were last told of a change. */
  #shown = "";

  constructor(
    session: Session,
    readonly invitation: Invitation,
    proposal: World,
    speed: number,
  ) {
    this.#session = session;
    this.#proposal = proposal;
    this.#speed = speed;
    this.#enteredAt = session.clock.elapsed();
    this.#twin = invitation.twin ?? 0;
    this.#lobby = new Attract(proposal, false);
    this.words = roomWords(session.words);
    this.peer = this.#newPeer(invitation.create, invitation.twin !== undefined);
  }

  get name(): string {
    return (
      this.invitation.name ??
      this.#session.stores.settings.records.read(this.#nameKey, readName) ??
      ""
    );
  }

  set name(name: string) {
    this.#session.stores.settings.records.write(this.#nameKey, name);
    this.#renameAt = this.#session.clock.elapsed() + RENAME_AFTER_MS;
  }

  get isMatchOn(): boolean {
    return !this.#game?.recorder.world.ending;
  }

  get keepsSeat(): boolean {
    const { terms, match, player } = this.peer;
    const isInMatch = !!match && !match.confirmed.ending && player !== undefined;
    return !!this.invitation.isStored && terms?.rate === "turns" && isInMatch;
  }

  get hasWaited(): boolean {
    return this.#session.clock.elapsed() - this.#enteredAt >= OFFER_BOTS_AFTER_MS;
  }

  enter(): void {
    const session = this.#session;
    this.#connect();
    session.room = this;
    // A reload must not lead back to a quick match that has gone on without this player.
    if (!this.invitation.findAnother) this.invitation.onEnter?.();
    const stopListening = session.events.on("state", () => {
      // The others must not wait for a game that has thrown.
      if (session.state.type === "failed" && !this.keepsSeat) this.peer.leave();
      if (this.#isOnShow()) return;
      stopListening();
      this.#leave();
    });
  }

  rejoin(): void {
    this.#reconnect(this.invitation.create && !this.peer.terms, true);
  }

  joinAsAnother(): void {
    this.#twin++;
    this.#reconnect(false, false);
  }

  renew(): void {
    const { next } = this.#session;
    const { setup } = this.peer.preview ?? this.#proposal;
    const speed = this.peer.terms?.speed ?? this.#speed;
    enterRoom(this.#session, next.world(setup), this.invitation.renew(), speed);
  }

  start(): void {
    this.#sendName();
    this.peer.start();
  }

  show(): void {
    if (this.#game) this.#session.play(this.#game, "playing", true);
    else this.#session.showLobby(this.#lobby);
  }

  follow(): void {
    const [session, { peer }] = [this.#session, this];
    const { match, status, preview, failure } = peer;
    if (session.state.type === "failed") return;
    if (this.#isCrowdedOut()) {
      session.goHome();
      this.invitation.findAnother?.();
      return;
    }
    if (failure?.reason === "in-use") {
      // One who has asked to be another player is given the first that is not in use.
      if (this.#twin > 0) this.joinAsAnother();
    } else if (status === "failed") throw failure;
    if (session.clock.elapsed() >= this.#renameAt) this.#sendName();

    if (match && match !== this.#game?.match) this.#play(match);
    else if (match && this.#game?.lineup.follow(match.confirmed, peer.player)) {
      // The controls go to whoever has just dropped in.
      if (session.state.type === "playing") this.show();
    } else if (!match && preview && preview !== this.#lobby.world) {
      this.#lobby = new Attract(preview, false);
      this.show();
    }
    this.#tellMenus();
  }

  menu(context: MenuContext): MenuPlan | undefined {
    return roomMenu(context, this);
  }

  get #nameKey(): string {
    return this.#twin === 0 ? "name" : `name-${this.#twin}`;
  }

  get #token(): string {
    return this.#twin === 0 ? this.invitation.token : `${this.invitation.token}-${this.#twin}`;
  }

  #newPeer(create: boolean, takeOver: boolean): Peer {
    const { game, clock, loop, stores } = this.#session;
    return new Peer(game, {
      ...{ create, takeOver },
      token: this.#token,
      name: this.name,
      profile: stores.profile.read(),
      autoStart: this.invitation.autoStart ?? false,
      seed: this.#proposal.seed,
      setup: this.#proposal.setup,
      speed: this.#speed,
      countdown: COUNTDOWN_SECONDS,
      now: () => clock.elapsed(),
      input: (world, seat) => this.#game?.read(world, seat),
      beforeStep: (world) => loop.viewer.remember(world),
    });
  }

  #reconnect(create: boolean, takeOver: boolean): void {
    this.#hangUp();
    this.peer = this.#newPeer(create, takeOver);
    this.#connect();
  }

  #connect(): void {
    this.#hangUp = this.invitation.connect(this.peer);
    this.#game = undefined;
    this.show();
  }

  #play(match: OnlineGame["match"]): void {
    const [{ devices, stores }, { peer, words }] = [this.#session, this];
    const id = hashData([this.#token, this.invitation.room, peer.terms?.seed ?? 0, match.number]);
    this.#game = new OnlineGame({ peer, words, devices, stores }, match, id);
    this.#session.play(this.#game, "playing");
    this.invitation.onEnter?.();
  }

  #sendName(): void {
    if (this.#renameAt < Number.POSITIVE_INFINITY) this.peer.rename(this.name);
    this.#renameAt = Number.POSITIVE_INFINITY;
  }

  #tellMenus(): void {
    const { status, match, link, seats, watchers, canStart, failure, terms } = this.peer;
    const count = Math.ceil(match?.countdown ?? 0);
    const flags = [link.isUp, canStart, !failure, this.hasWaited];
    const shown = JSON.stringify([status, count, seats, watchers, flags]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    if (terms && !failure) this.invitation.onWelcome?.(this.#twin);
    this.#session.events.emit("change", undefined);
  }

  /** Whether a quick match's room was full on arrival, or gave the seat away while the link was down. */
  #isCrowdedOut(): boolean {
    const { seats, failure } = this.peer;
    if (!this.invitation.findAnother || this.#game) return false;
    if (failure) return failure.reason === "gone" || failure.reason === "idle";
    return seats.length > 0 && !seats.some(({ isMine }) => isMine);
  }

  /** Any replay counts, so that the seat is kept while it is watched. */
  #isOnShow(): boolean {
    const { activity } = this.#session;
    const isReplay = activity?.mode === "replay";
    return isReplay || (!!activity && (activity === this.#lobby || activity === this.#game));
  }

  #leave(): void {
    const session = this.#session;
    if (!this.keepsSeat) this.peer.leave();
    this.#hangUp();
    this.invitation.onLeave?.();
    if (session.room === this) session.room = undefined;
    session.events.emit("change", undefined);
  }
}
