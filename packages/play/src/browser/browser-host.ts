import type { Game } from "@cosmic/core";
import { vectorRenderer } from "@cosmic/render/canvas";
import { systemClock } from "../clock.ts";
import { InputDevices } from "../input/input-devices.ts";
import { KeyBindings } from "../input/key-bindings.ts";
import { Menus } from "../menus/menus.ts";
import type { MenuModel } from "../menus/model.ts";
import { explain } from "../phrases.ts";
import { openSession } from "../session/opening.ts";
import { Session } from "../session/session.ts";
import { isFrozen, takesInput } from "../session/state.ts";
import { BrowserStorage } from "./browser-storage.ts";
import { type CommandTargets, routeKey, routePad } from "./commands.ts";
import { downloadText, pickFile } from "./files.ts";
import { BrowserInput } from "./input/browser-input.ts";
import { loadFailureMenu, loadingMenu } from "./loading.ts";
import { MenuView } from "./menus/menu-view.ts";
import { type MountOptions, screenFor } from "./options.ts";
import { Page } from "./page/page.ts";
import { Panels } from "./panels/panels.ts";
import { Picture } from "./picture.ts";
import { Speaker } from "./sound/speaker.ts";
import { followWithSound } from "./sound-track.ts";
import { acceptDrops, watchSurroundings } from "./surroundings.ts";
import { englishWords, type Words } from "./words.ts";

/** Joins a session to a page: DOM events in; menus, picture and sound out. */
export class BrowserHost {
  readonly session: Session;
  readonly menus: Menus;
  /** Called once the game has loaded, which may take several tries. */
  onLoaded = (): void => {};
  readonly #options: MountOptions;
  readonly #words: Words;
  readonly #page: Page;
  readonly #devices = new InputDevices(new KeyBindings());
  readonly #speaker: Speaker;
  readonly #input: BrowserInput;
  readonly #picture: Picture;
  readonly #view: MenuView;
  readonly #panels: Panels;
  readonly #updateSound: () => void;
  /** Shown in place of the session's menus until the game has loaded. */
  #loading: MenuModel | undefined;
  #isUpdateDue = false;
  #request = 0;

  constructor(game: Game, element: HTMLElement, options: MountOptions) {
    const words = { ...englishWords, ...options.words };
    const page = new Page(element, game);
    this.#options = options;
    this.#words = words;
    this.#page = page;
    const session = this.#newSession(game);
    this.session = session;
    this.menus = new Menus(session, {
      requests: { download: downloadText, pickFile, quit: options.onQuit },
      offers: (screen) => screenFor(options, screen) !== false,
      touchWords: () => (this.#input?.hasTouch ? words : undefined),
      playOnline: options.online ? () => this.playOnline() : undefined,
    });
    this.#speaker = new Speaker((error) => session.warn(words.noSound(explain(error, words))));
    this.#picture = new Picture(session, this.#devices);
    this.#view = new MenuView(page, session, options, words);
    this.#panels = new Panels({ page, session, picture: this.#picture, options, words });
    this.#updateSound = followWithSound(session, this.#speaker, this.#devices);
    this.#input = this.#listen();
    this.#run();
  }

  get isClosed(): boolean {
    return this.#page.signal.aborted;
  }

  /** Fetches the renderer and the game's files. It settles with the first menu, or a failure, up. */
  async load(): Promise<void> {
    const { game } = this.session;
    const showProgress = (share: number): void => {
      if (share === 0 || this.#loading?.id === "loading") {
        this.#showLoading(loadingMenu(game, this.#words, share));
      }
    };
    showProgress(0);
    try {
      const [assets, serving] = await Promise.all([
        game.assets?.length ? import("./assets.ts") : undefined,
        this.#options.server ? import("./server.ts") : undefined,
        this.#input.load(game),
      ]);
      const images = await assets?.loadAssets(game, this.#speaker, showProgress);
      if (this.isClosed) return;
      const create = this.#options.renderer ?? assets?.canvasRenderer ?? vectorRenderer;
      const renderer = this.#picture.renderer ?? (await create(this.#page.picture, images));
      if (this.isClosed) return renderer.destroy();
      this.#picture.renderer = renderer;
      serving?.useServer(this, this.#page, this.#options);
      await openSession(this.session);
      const { online, server } = this.#options;
      const room = (online || server) && new URLSearchParams(location.search).get("room");
      if (room) await this.playOnline(undefined, room);
    } catch (error) {
      console.error(error);
      return this.#showLoading(loadFailureMenu(error, this.#words, () => this.load()));
    }
    if (this.isClosed) return;
    this.#loading = undefined;
    this.onLoaded();
    this.#update();
  }

  /** Goes into a room: the one named, or else a new one for a game with this setup. */
  async playOnline(setup?: object, room?: string): Promise<void> {
    (await import("./online.ts")).goOnline(this.session, this.#options, { setup, room });
  }

  close(): void {
    if (this.isClosed) return;
    this.#page.close();
    this.session.close();
    cancelAnimationFrame(this.#request);
    this.#picture.renderer?.destroy();
    this.#speaker.close();
  }

  #newSession(game: Game): Session {
    const { seed, setup, resume } = this.#options;
    const words = this.#words;
    const storage = (area?: "sessionStorage"): BrowserStorage =>
      new BrowserStorage(
        `cosmic:${game.name}:`,
        (fault) => this.session.warn(fault === "full" ? words.storageFull : words.storageBlocked),
        area,
      );
    const options = {
      seed,
      setup,
      words,
      hasTitle: screenFor(this.#options, "title") !== false,
      drafts: resume ? storage("sessionStorage") : undefined,
      // Vite sets this while it serves the source, and never in a build.
      isDevelopment: !!(import.meta as { hot?: unknown }).hot,
      report: (error: unknown) => console.warn(error),
      // A phone has one set of controls, and one more for each gamepad.
      mostPeople: () =>
        matchMedia("(pointer:coarse)").matches ? Math.max(this.#input.padCount, 1) : Infinity,
    };
    const parts = { game, storage: storage(), clock: systemClock, devices: this.#devices };
    return new Session({ ...parts, options });
  }

  #listen(): BrowserInput {
    const { session, menus } = this;
    const page = this.#page;
    const { root, picture, footer, touch, signal } = page;
    const input = new BrowserInput(this.#devices, {
      ...{ root, picture, footer, touch, signal },
      words: this.#words,
      isPlaying: () => takesInput(session.state) || isFrozen(session.state),
      hasFocus: () => page.focus.isOurs,
      onPad: (button) => {
        this.#speaker.wake();
        return routePad(button, targets);
      },
      addStyles: (css) => page.styles.add(css),
      onError: (error) => session.warn(explain(error, this.#words)),
    });
    const targets: CommandTargets = {
      session,
      menus,
      input,
      view: this.#view,
      devices: this.#devices,
      pressInReplay: (code, isRepeat) => this.#panels.pressInReplay(code, isRepeat),
      toggleInspector:
        this.#options.inspector === false ? undefined : () => this.#panels.toggleInspector(),
    };
    page.listen(window, "keydown", (event) => {
      if (!page.focus.isOurs) return;
      this.#speaker.wake();
      if (routeKey(event, targets)) event.preventDefault();
    });
    page.listen(root, "pointerup", () => this.#speaker.wake());
    page.listen(document, "visibilitychange", () => this.#updateSound());
    watchSurroundings(page, session);
    if (screenFor(this.#options, "files") !== false) acceptDrops(page, session, menus);
    menus.onChange = () => this.#updateSoon();
    session.events.on("state", (before) => {
      const isFresh = !takesInput(before) || before.activity !== session.activity;
      if (isFresh && takesInput(session.state)) this.#devices.pressHeldKeys();
      // The inspector's next step is for the keys that are down.
      if (isFrozen(session.state)) this.#devices.pressHeldKeys(false);
      this.#updateSound();
      if (session.state.type === "failed") console.error(session.state.error);
    });
    return input;
  }

  #run(): void {
    let before: number | undefined;
    const frame = (now: number): void => {
      this.#request = requestAnimationFrame(frame);
      this.#page.styles.follow();
      this.session.guard(() => this.#input.poll());
      this.session.advance((now - (before ?? now)) / 1000);
      before = now;
      this.session.guard(() => this.#picture.draw());
      this.#update();
    };
    this.#request = requestAnimationFrame(frame);
  }

  #showLoading(menu: MenuModel): void {
    this.#loading = menu;
    this.#update();
  }

  /** One move may make several changes, and the page is brought up to date once for them all. */
  #updateSoon(): void {
    if (this.#isUpdateDue) return;
    this.#isUpdateDue = true;
    queueMicrotask(() => this.#isUpdateDue && this.#update());
  }

  #update(): void {
    this.#isUpdateDue = false;
    if (this.isClosed) return;
    this.session.guard(() => this.#updateSound());
    this.#panels.update();
    this.#view.show(this.#loading ?? this.menus.current);
  }
}
