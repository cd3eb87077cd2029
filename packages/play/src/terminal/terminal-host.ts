import type { Game, World } from "@cosmic/core";
import { type Captions, terminalRenderer } from "@cosmic/render/terminal";
import { systemClock } from "../clock.ts";
import { InputDevices } from "../input/input-devices.ts";
import { Menus } from "../menus/menus.ts";
import { Session, type SessionOptions } from "../session/session.ts";
import { takesInput } from "../session/state.ts";
import type { Storage } from "../storage/storage.ts";
import { commandInGame, commandInReplay } from "./commands.ts";
import { TerminalBindings } from "./input/terminal-bindings.ts";
import { type Command, TerminalInput, wantsMouse } from "./input/terminal-input.ts";
import { FilePrompt } from "./screens/file-prompt.ts";
import { latestNotices, playCaptions, replayCaptions } from "./screens/footers.ts";
import { MenuView } from "./screens/menu-view.ts";
import { status } from "./screens/rows.ts";
import type { Report } from "./tty/decoder.ts";
import { takeTerminal } from "./tty/take-terminal.ts";

const TICKS_PER_SECOND = 60;
/** Thirty pictures a second look smooth in braille, and are kind to a slow connection. */
const TICKS_PER_PICTURE = 2;

/** Joins a session to the process's terminal: key codes in, cells out. */
export class TerminalHost {
  readonly session: Session;
  readonly #devices = new InputDevices(new TerminalBindings());
  readonly #renderer = terminalRenderer(process.stdout);
  readonly #prompt = new FilePrompt();
  readonly #input: TerminalInput;
  readonly #view: MenuView;
  /** True where one replay is all there is, so that leaving it is quitting. */
  #isOnlyWatching = false;
  #end: ((failure?: { error: unknown }) => void) | undefined;

  constructor(game: Game, storage: Storage, options: SessionOptions) {
    const session = new Session({
      game,
      storage,
      clock: systemClock,
      devices: this.#devices,
      options,
    });
    const menus = new Menus(session, {
      requests: {
        pickFile: () => this.#prompt.pickFile(),
        download: async (fileName, text) => {
          const path = await this.#prompt.download(fileName, text);
          if (path) session.notices.add("news", `Saved ${path}`);
        },
        quit: () => this.#end?.(),
      },
      // The settings are all about sound.
      offers: (screen) => screen !== "settings",
    });
    this.session = session;
    this.#view = new MenuView(menus);
    this.#input = new TerminalInput(this.#devices, {
      pointAt: (column, row) => this.#renderer.pointAt(column, row),
      isPlaying: () => takesInput(session.state),
      onCommand: (command) => this.#command(command),
    });
  }

  /**
   * Shows the session until the player quits, and settles once the terminal is as it was found.
   * @throws what stopped the game, if anything did.
   */
  async run(): Promise<void> {
    const { session } = this;
    this.#checkState();
    this.#isOnlyWatching = session.state.type === "replay";
    await new Promise<void>((resolve, reject) => {
      const restore = takeTerminal(
        {
          hear: (report) => this.#guard(() => this.#hear(report)),
          resize: () => this.#renderer.invalidate(),
          suspend: () => session.pause(),
          hangUp: () => this.#end?.(),
        },
        wantsMouse(session.game),
      );
      const ticker = setInterval(this.#ticker(), 1000 / TICKS_PER_SECOND);
      this.#end = (failure) => {
        this.#end = undefined;
        clearInterval(ticker);
        restore();
        if (failure) reject(failure.error);
        else resolve();
      };
    }).finally(() => session.close());
  }

  #ticker(): () => void {
    let before = performance.now();
    let ticks = 0;
    return () =>
      this.#guard(() => {
        const now = performance.now();
        this.#input.tick();
        this.session.advance((now - before) / 1000);
        before = now;
        if (ticks++ % TICKS_PER_PICTURE === 0 && !process.stdout.writableNeedDrain) this.#draw();
      });
  }

  #draw(): void {
    const { state, loop } = this.session;
    if (state.type === "idle" || state.type === "failed") return;
    const scene = loop.scene(state.activity, this.#devices.attention);
    this.#devices.see(scene, loop.viewer);
    this.#renderer.render(scene, this.#captions(state.activity.world));
  }

  #captions(world: World): Captions {
    const { session } = this;
    const { state } = session;
    const { dialog } = this.#prompt;
    if (dialog) return { dialog, footer: ["", "Enter confirm  Ctrl-U clear  Esc cancel"] };
    if (state.type === "replay") {
      const exits = this.#isOnlyWatching ? "Q quit" : "Enter play on  Esc close";
      return replayCaptions(session, state.activity, exits);
    }
    const menu = this.#view.captions(world);
    if (!menu) return playCaptions(session, this.#devices, this.#input);
    const hasNews = session.notices.list.some(({ kind }) => kind !== "message");
    if (!hasNews) return menu;
    return { ...menu, footer: menu.footer?.with(0, status(latestNotices(session))) ?? [] };
  }

  /** A binding is given a key by its position, which a command does not tell. */
  #hear(report: Report): void {
    const isForBinding = report.type === "press" && !report.withControl && this.#view.isListening;
    if (isForBinding) this.#view.bind(report.code);
    else this.#input.hear(report);
  }

  #command(command: Command): void {
    const { session } = this;
    const { key } = command;
    if (key === "Ctrl-L") this.#renderer.invalidate();
    else if (key === "Ctrl-C") this.#end?.();
    else if (this.#prompt.command(command) || this.#view.type(command)) return;
    else if (this.#quits(command)) this.#quit(command);
    else if (session.state.type !== "replay") commandInGame(session, this.#view, command);
    else commandInReplay(session, command, !this.#isOnlyWatching);
    session.disturb();
  }

  /** In an online match the seat cannot be had back, so Q asks first, as Leave does. */
  #quit({ isRepeat }: Command): void {
    const { session } = this;
    const { menus } = this.#view;
    const isSeated = session.room?.isMatchOn && session.match?.mode === "live";
    if (!isSeated || (menus.current?.id === "confirm" && !isRepeat)) {
      this.#end?.();
      return;
    }
    session.pause();
    const leave = menus.current?.items.find(({ id }) => id === "leave");
    if (leave?.type === "action") leave.run();
  }

  #quits({ key, isRepeat }: Command): boolean {
    const { session } = this;
    const menu = this.#view.menus.current;
    if (key === "Escape") return !isRepeat && (this.#isOnlyWatching || menu?.id === "title");
    if (key !== "q" || menu?.id === "page") return false;
    // In a game that uses Q, it may still be being hammered as the game ends.
    const { match, state, devices } = session;
    if (!match || !(state.type === "ending" || menu?.isLocked)) return true;
    const actions = devices.bindings.list(match.world, match.lineup.people.length);
    return !actions.some(({ codes }) => codes.includes("KeyQ"));
  }

  #guard(work: () => void): void {
    try {
      if (!this.#end) return;
      work();
      this.#checkState();
    } catch (error) {
      this.#end?.({ error });
    }
  }

  /** A program has a better use for a failure than a menu has: it can print it, and save the replay. */
  #checkState(): void {
    const { state } = this.session;
    if (state.type === "failed") throw state.error;
  }
}
