import type { Controls, Game, GameEvent, ProfileOf, World } from "@cosmic/core";
import type { PlayMode } from "../activities/activity.ts";
import type { Session } from "../session/session.ts";
import { BrowserHost } from "./browser-host.ts";
import type { MountOptions } from "./options.ts";

/** What a listener is told: which world, and whose play it is. */
export interface PlayEvent<C extends Controls = Controls, Setup extends object = object> {
  /** Read it; the host steps it. */
  readonly world: World<C, Setup>;
  /** Whose play is on show. */
  readonly mode: PlayMode;
}

/** What can be listened for on a mounted game, with what each listener is told. */
export interface PlayEvents<C extends Controls = Controls, Setup extends object = object> {
  /** A game, a replay or the attract mode has begun, or a saved game has been continued. */
  start: PlayEvent<C, Setup>;
  /** The game has been paused. */
  pause: PlayEvent<C, Setup>;
  /** The game has gone on after a pause. */
  resume: PlayEvent<C, Setup>;
  /** Told on the step that the game ends, once the scores and the profile are stored. */
  end: PlayEvent<C, Setup>;
  /** Each thing that the game emits, its sounds and messages included. */
  event: PlayEvent<C, Setup> & { readonly event: GameEvent };
}

/** A game on a page, which the page can follow and drive. Calls made while it loads wait for it. */
export interface MountedGame<C extends Controls = Controls, Setup extends object = object> {
  /** The world on show: the game, a replay, or what is behind the start menu. Do not step it. */
  readonly world: World<C, Setup> | undefined;
  /** Resolves once the first menu is up, or the message that says why not. */
  readonly ready: Promise<void>;
  /**
   * Plays on from the text of a save, or shows a replay.
   * Rejects with a `StateError`, and leaves the running game alone, if the text is refused.
   */
  open(text: string): Promise<void>;
  /**
   * The text of a replay of the game that is being played, or has just ended. There is none behind
   * the start menu, or while a replay is on show.
   */
  replay(): string | undefined;
  /** Saves the game, and takes away everything that was added to the page. */
  unmount(): void;
  /** The stored profile, or `undefined` in a game that has none. */
  readonly profile: ProfileOf<Setup>;
  /** Calls a listener for each event of a type. It returns the function that stops that. */
  on<Type extends keyof PlayEvents>(
    type: Type,
    listener: (event: PlayEvents<C, Setup>[Type]) => void,
  ): () => void;
  /**
   * Begins a game as the start menu has it, with any of `setup` in its place. An unfinished game
   * stays among the saved games.
   * @throws a `StateError`, and leaves the running game alone, if the setup is refused.
   */
  start(setup?: Partial<Setup>): void;
  /** Does what "Play online" does, with any of `setup` in place of the start menu's. */
  playOnline(setup?: Partial<Setup>): void;
  /** Pauses a game or a replay that is running. */
  pause(): void;
  /** Plays on after a pause. */
  resume(): void;
  /** Begins a new game with the same setup and seats. */
  restart(): void;
  /** Turns the sound off, or with `false` on again. It is remembered, as the Mute button is. */
  mute(muted?: boolean): void;
  /**
   * Replaces the stored profile, as a shop between games does. The next game begins with it.
   * @throws a `StateError`, and stores nothing, if the game refuses it.
   */
  setProfile(profile: ProfileOf<Setup>): void;
}

/**
 * Hosts a game in an element, which it fills: picture, sound, controls, menus, saves and replays.
 * @example
 * const mounted = mount(rocks, document.body);
 * mounted.on("end", ({ world, mode }) => mode === "live" && report(world.score()));
 */
export function mount<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  element: HTMLElement,
  options: NoInfer<MountOptions<Setup>> = {},
): MountedGame<C, Setup> {
  const host = new BrowserHost(game, element, options);
  const { session, menus } = host;
  const { profile, settings } = session.stores;
  let waiting: (() => void)[] | undefined = [];
  const whenLoaded = (call: () => void): void => {
    if (waiting) waiting.push(call);
    else if (!host.isClosed) call();
  };
  host.onLoaded = () => {
    const calls = waiting ?? [];
    waiting = undefined;
    for (const call of calls) void menus.attempt(call);
  };
  const ready = host.load();
  return {
    ready,
    get world() {
      return session.activity?.world as World<C, Setup> | undefined;
    },
    get profile() {
      return profile.read() as ProfileOf<Setup>;
    },
    on: (type, listener) => listen(session, type, listener as (event: PlayEvent) => void),
    start: (setup) => whenLoaded(() => session.start(setup)),
    playOnline: (setup) => whenLoaded(() => menus.attempt(() => host.playOnline(setup))),
    pause: () => whenLoaded(() => session.pause()),
    resume: () => whenLoaded(() => session.resume()),
    restart: () => whenLoaded(() => session.restart()),
    mute: (muted = true) => settings.change(() => ({ muted: !!muted })),
    setProfile(value) {
      profile.write(value);
      if (session.state.type === "title") session.goHome();
    },
    async open(text) {
      const [{ openText }] = await Promise.all([import("../session/files.ts"), ready]);
      if (session.state.type === "idle") throw new Error("the game is not running");
      openText(session, text, "playing");
    },
    replay: () => session.match?.recorder.save(),
    unmount: () => host.close(),
  };
}

function listen(
  { events }: Session,
  type: keyof PlayEvents,
  listener: (event: PlayEvent | PlayEvents["event"]) => void,
): () => void {
  const tell: typeof listener = (event) => {
    try {
      listener(event);
    } catch (error) {
      // As with the DOM's own events, a fault in a listener does not stop what it listens to.
      reportError(error);
    }
  };
  return events.on(type, tell);
}
