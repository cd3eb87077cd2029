import { join } from "node:path";
import { type Controls, type Game, Recorder, type Replay } from "@cosmic/core";
import { messageOf } from "@cosmic/core/internal";
import { openSession } from "../session/opening.ts";
import { MemoryStorage } from "../storage/memory-storage.ts";
import { FolderStorage } from "./folder-storage.ts";
import { TerminalHost } from "./terminal-host.ts";
import { requireTerminal } from "./tty/take-terminal.ts";

/** See {@link playInTerminal}. */
export interface TerminalOptions<Setup extends object = object> {
  /** Every game begins from this seed. By default each has a new one. */
  readonly seed?: number | undefined;
  /** Settles part of the setup. The start menu offers the rest. */
  readonly setup?: Partial<Setup> | undefined;
  /**
   * A folder that keeps settings, scores, the profile and unfinished games from one run to the
   * next. It is made when first needed. By default they last as long as this call.
   */
  readonly folder?: string | undefined;
  /** Plays online, in the room at an address such as `ws://127.0.0.1:4174/friday`. */
  readonly room?: string | undefined;
  /** What the others in the room see. */
  readonly name?: string | undefined;
  /** Given each game's recorder as it begins. If a flyer throws, this still has the recording. */
  readonly onStart?: (recorder: Recorder) => void;
}

/**
 * Plays a game in the process's terminal, from its start menu until the player quits, and resolves
 * with the recording of the last game played. The terminal is put back however it ends.
 * @throws if there is no terminal, if the setup is refused, if a flyer throws, or if online play fails.
 * @example const replay = await playInTerminal(rocks, { seed: 7 });
 */
export async function playInTerminal<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  options: NoInfer<TerminalOptions<Setup>> = {},
): Promise<Replay> {
  requireTerminal();
  const { seed, setup, folder, room, name, onStart } = options;
  const warn = (problem: string): void => host.session.warn(problem);
  const storage = folder
    ? new FolderStorage(join(folder, encodeURIComponent(game.name)), warn)
    : new MemoryStorage();
  const causes = new Set<string>();
  const host = new TerminalHost(game, storage, {
    seed,
    setup,
    hasTitle: !room,
    isStartFirst: seed !== undefined || Object.keys(setup ?? {}).length > 0,
    report: (error) => causes.add(messageOf(error)),
  });
  const { session } = host;
  // A setup that is refused is the caller's fault, and is reported before the terminal is touched.
  session.next.preview();
  let recorder: Recorder | undefined;
  const noteRecorder = (): void => {
    if (!session.match || session.match.recorder === recorder) return;
    ({ recorder } = session.match);
    onStart?.(recorder);
  };
  session.events.on("start", noteRecorder);
  // An online game's recording begins again when it is sent a save, as a latecomer is.
  if (room) session.events.on("events", noteRecorder);
  const opening = room
    ? import("./online.ts").then(({ joinRoom }) => joinRoom(session, room, name))
    : openSession(session);
  if (session.state.type === "idle") await opening;
  await host.run();
  // While the game had the screen, the player was given only plain words.
  for (const cause of causes) console.warn(cause);
  return (recorder ?? new Recorder(session.next.preview())).replay();
}
