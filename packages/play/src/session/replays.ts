import { Playback, type Replay } from "@cosmic/core";
import type { LiveGame } from "../activities/activity.ts";
import { LocalGame } from "../activities/local-game.ts";
import { isOnTheMenu } from "../activities/menu-setups.ts";
import { ReplayViewer } from "../activities/replay-viewer.ts";
import { HUMAN } from "../seats/lineup.ts";
import { extrasIn } from "../storage/file-extras.ts";
import type { Entrance, Session } from "./session.ts";

/** How far an arrow key seeks. */
const SKIP_SECONDS = 5;

/**
 * Shows a recording. `source` is the game that it was made of, to go back to afterwards.
 * @throws a `StateError` if it is refused. Nothing has then changed.
 */
export function watchReplay(session: Session, replay: Replay | string, source?: LiveGame): void {
  const playback = new Playback(session.game, replay);
  const seats = typeof replay === "string" ? extrasIn(replay).seats : (source?.lineup.labels ?? []);
  session.watch(new ReplayViewer(playback, seats, source));
  if (!playback.isChecked) session.notices.add("news", session.words.olderReplay);
}

/** Shows the game that is being played from its beginning, or from where it was continued. */
export function watchMatch(session: Session): void {
  const { match } = session;
  if (match) watchReplay(session, match.recorder.replay(), match);
}

/** Pauses, plays, or at the end begins again. */
export function toggleReplay(session: Session): void {
  const { state } = session;
  if (state.type !== "replay") return;
  const { done, firstStep } = state.activity.playback;
  if (done) session.seek(firstStep);
  if (done || state.isFrozen) session.resume();
  else session.pause();
}

/** Seeks a few seconds, or one turn, forwards or back. */
export function skip(session: Session, way: 1 | -1): void {
  const { rate = "turns", steps = 0 } = session.activity?.world ?? {};
  session.seek(steps + way * (rate === "turns" ? 1 : Math.ceil(SKIP_SECONDS * rate)));
}

/** Takes over from the step on show, in a new, unranked game. The old one stays saved. */
export function playOn(session: Session, entrance: Entrance = "countdown"): void {
  const { state } = session;
  if (state.type !== "replay") return;
  const { playback, seats, source, log } = state.activity;
  const earlier = source instanceof LocalGame ? source.progress : undefined;
  const isFromFile = earlier?.isFromFile ?? !isOnTheMenu(session.next, playback.world);
  // A recording of bots alone is played on by people.
  const details = {
    seats: source || seats.includes(HUMAN) ? seats : [],
    isRanked: false,
    isFromFile,
    speed: earlier?.speed,
    log,
  };
  session.play(new LocalGame(session, playback.branch(), details), entrance);
}

/** Goes back to the game that the replay was made of, or else home. */
export function closeReplay(session: Session, entrance: Entrance = "paused"): void {
  const { state } = session;
  if (state.type !== "replay") return;
  const { source } = state.activity;
  if (session.room) session.room.show();
  else if (source) session.play(source, entrance, true);
  else session.goHome();
}

/** The inspector's rewind. Going back turns a game into its own replay. */
export function rewind(session: Session, step: number): void {
  if (session.match instanceof LocalGame && session.state.type !== "failed") watchMatch(session);
  session.freeze();
  session.seek(step);
}

/** The inspector's step. Past the end of a replay, the game goes on. */
export function stepForward(session: Session): void {
  const { state } = session;
  if (state.type === "replay" && state.activity.playback.done) {
    if (state.activity.source) closeReplay(session, "frozen");
    else playOn(session, "frozen");
  }
  session.stepOnce();
}
