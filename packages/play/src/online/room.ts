import type { World } from "@cosmic/core";
import { Peer } from "@cosmic/net";
import { hashData } from "@cosmic/state";
import * as v from "valibot";
import { Attract } from "../activities/attract.ts";
import type { MenuContext, MenuPlan, MenuSource } from "../menus/context.ts";
import type { RoomFollower, Session } from "../session/session.ts";
import { readerOf } from "../storage/records.ts";
import type { Invitation } from "./invitation.ts";
import { type RoomControls, roomMenu } from "./menus.ts";
import { OnlineGame } from "./online-game.ts";
import { type RoomWords, roomWords } from "./words.ts";

/** Time to switch back from sending the link, and to find the keys. */
const COUNTDOWN_SECONDS = 3;

const readName = readerOf(v.string());

/**
 * Takes a session into a room's lobby. It leaves again as soon as it shows anything else.
 * @param proposal The world to play, if this makes the room.
 */
export function enterRoom(session: Session, proposal: World, invitation: Invitation): void {
  new OnlineRoom(session, invitation, proposal).enter();
}

/** Moves a session through lobby, match and rematch as its peer does. */
class OnlineRoom implements RoomFollower, MenuSource, RoomControls {
  readonly words: RoomWords;
  peer: Peer;
  readonly #session: Session;
  readonly #proposal: World;
  #lobby: Attract | undefined;
  #game: OnlineGame | undefined;
  #hangUp = (): void => {};
  /** What the menus showed of the room when they were last told of a change. */
  #shown = "";

  constructor(
    session: Session,
    readonly invitation: Invitation,
    proposal: World,
  ) {
    this.#session = session;
    this.#proposal = proposal;
    this.words = roomWords(session.words);
    this.peer = this.#newPeer(invitation.create);
  }

  get name(): string {
    return (
      this.invitation.name ?? this.#session.stores.settings.records.read("name", readName) ?? ""
    );
  }

  set name(name: string) {
    this.#session.stores.settings.records.write("name", name);
    this.peer.rename(name);
  }

  enter(): void {
    const session = this.#session;
    this.#connect();
    session.room = this;
    const stopListening = session.events.on("state", () => {
      if (this.#isOnShow()) return;
      stopListening();
      this.#leave();
    });
  }

  /** Tries again after a failure, for the same seat. */
  rejoin(): void {
    this.#hangUp();
    this.peer = this.#newPeer(this.invitation.create && !this.peer.terms);
    this.#connect();
  }

  follow(): void {
    const session = this.#session;
    const { peer } = this;
    const { match, status, preview, failure } = peer;
    if (session.state.type === "failed") return;
    if (status === "failed") throw failure;
    if (match && match !== this.#game?.match) {
      const { devices, stores } = session;
      const id = hashData([this.invitation.token, match.number]);
      this.#game = new OnlineGame({ peer, words: this.words, devices, stores }, match, id);
      session.play(this.#game, "playing");
    } else if (!match && preview && preview !== this.#lobby?.world) this.#showLobby(preview);

    const count = Math.ceil(match?.countdown ?? 0);
    const shown = JSON.stringify([
      status,
      count,
      peer.link.isUp,
      peer.seats,
      peer.watchers,
      !failure,
    ]);
    if (shown !== this.#shown) session.events.emit("change", undefined);
    this.#shown = shown;
  }

  menu(context: MenuContext): MenuPlan | undefined {
    return roomMenu(context, this);
  }

  #newPeer(create: boolean): Peer {
    const { game, clock, loop } = this.#session;
    return new Peer(game, {
      token: this.invitation.token,
      name: this.name,
      create,
      seed: this.#proposal.seed,
      setup: this.#proposal.setup,
      countdown: COUNTDOWN_SECONDS,
      now: () => clock.elapsed(),
      input: (world, seat) => this.#game?.lineup.read(world, seat),
      beforeStep: (world) => loop.viewer.remember(world),
    });
  }

  #connect(): void {
    this.#hangUp = this.invitation.connect(this.peer);
    this.#showLobby(this.#proposal);
  }

  #showLobby(world: World): void {
    this.#lobby = new Attract(world, false);
    this.#session.showLobby(this.#lobby);
  }

  /** A replay of the match counts, so that the rematch can wait while it is watched. */
  #isOnShow(): boolean {
    const { state } = this.#session;
    const shown = state.type === "replay" ? state.activity.source : state.activity;
    return !!shown && (shown === this.#lobby || shown === this.#game);
  }

  #leave(): void {
    const session = this.#session;
    this.peer.leave();
    this.#hangUp();
    this.invitation.onLeave?.();
    if (session.room === this) session.room = undefined;
    session.events.emit("change", undefined);
  }
}
