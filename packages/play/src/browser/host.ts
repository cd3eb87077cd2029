import { type Game, Recorder, World } from "@cosmic/core";
import { canvasRenderer } from "@cosmic/render/canvas";
import type { Choices } from "./extras/choices.ts";
import { type Extras, loadExtras } from "./extras/extras.ts";
import type { HighScores } from "./extras/high-scores.ts";
import { Devices } from "./input/devices.ts";
import type { Person } from "./input/person.ts";
import { Memory, type Unfinished } from "./memory/memory.ts";
import type { MountOptions } from "./mount.ts";
import { Page } from "./page/page.ts";
import { watchPage } from "./page/watch-page.ts";
import { showBar, toggleSound } from "./screens/bar.ts";
import { showFailure } from "./screens/failure.ts";
import { showPause } from "./screens/pause.ts";
import { resumeAtOnce, showStart } from "./screens/start.ts";
import { Play, type Seats } from "./shows/play.ts";
import { Projector } from "./shows/projector.ts";
import type { Show } from "./shows/show.ts";
import { Speaker } from "./sound/speaker.ts";
import type { Inspector } from "./tools/inspector.ts";

/** How much play a crash of the browser can lose. */
const SAVE_EVERY_MS = 5000;

/** One mounted game: its parts, its loop, and the moves from one screen to the next. */
export class Host {
  readonly page: Page;
  readonly speaker = new Speaker((error) => this.page.warn(`There is no sound: ${error}`));
  readonly projector: Projector;
  readonly memory: Memory;
  readonly devices: Devices;
  extras: Extras = {};
  choices: Choices | undefined;
  scores: HighScores | undefined;
  inspector: Inspector | undefined;
  /** Called after each frame, for tools that follow the world. */
  readonly watchers = new Set<() => void>();
  #request = 0;

  constructor(
    readonly game: Game,
    element: HTMLElement,
    readonly options: MountOptions,
  ) {
    const page = new Page(element, game);
    this.page = page;
    this.projector = new Projector(page, this.speaker);
    this.memory = new Memory(game, !!options.resume, (text) => page.notify(text, "problem"));
    this.devices = new Devices(this);
    watchPage(this);
  }

  get title(): string {
    return this.game.menu?.title ?? this.game.name;
  }

  get pauseKeys(): readonly string[] {
    return this.game.menu?.pauseKeys ?? ["KeyP"];
  }

  get play(): Play | undefined {
    const { show } = this.projector;
    return show instanceof Play ? show : undefined;
  }

  get people(): readonly Person[] {
    return this.play?.people ?? [];
  }

  async boot(): Promise<void> {
    const { game, page, options, projector, memory } = this;
    let unfinished: Unfinished | undefined;
    try {
      [this.extras, unfinished] = await Promise.all([loadExtras(game), memory.recall()]);
      const images = await this.extras.assets?.loadAssets(this);
      if (page.isClosed) return;
      const renderer = await (options.renderer ?? canvasRenderer)(page.picture, images);
      if (page.isClosed) return renderer.destroy();
      projector.renderer = renderer;
    } catch (error) {
      return showFailure(this, error);
    }
    const { choices, scores, log } = this.extras;
    this.choices = choices && new choices.Choices(this);
    this.scores = scores && new scores.HighScores(this);
    this.speaker.muted = memory.settings.muted;
    log?.addLog(page);
    this.#loop();
    this.guard(() => (options.resume ? resumeAtOnce(this, unfinished) : showStart(this)));
  }

  showStart(): void {
    this.guard(() => showStart(this));
  }

  /** Begins a new game. */
  start(setup: object, seats: Seats): void {
    const world = this.newWorld(setup);
    this.playOn(new Recorder(world), seats, true);
    this.projector.announce(world.openingEvents);
  }

  newWorld(setup: object): World {
    const { seed = Math.floor(Math.random() * 2 ** 32) } = this.options;
    return World.start(this.game, { seed, setup });
  }

  playOn(recorder: Recorder, seats: Seats, isRanked: boolean): void {
    this.present(new Play(this, recorder, seats, isRanked));
  }

  present(show: Show): void {
    this.save();
    this.projector.speed = (show instanceof Play && this.extras.speeds?.chosenSpeed(this)) || 1;
    this.page.clear();
    this.page.dismiss();
    this.devices.capture = undefined;
    this.projector.load(show);
    showBar(this);
    show.furnish?.();
  }

  pause(): void {
    const { play, page, projector } = this;
    if (!play || play.world.ending || page.dialog) return;
    projector.paused = true;
    this.devices.releaseAll();
    this.save();
    showPause(this, play);
  }

  resume(): void {
    this.page.dismiss();
    this.devices.capture = undefined;
    this.projector.paused = false;
  }

  togglePause(): void {
    if (!this.page.dialog) this.pause();
    else if (this.play && !this.play.world.ending) this.resume();
  }

  /** What a key does when the game has no use for it. */
  commandFor(code: string): (() => unknown) | undefined {
    const { page, play } = this;
    if (code === "Escape" && page.dialog) return page.back;
    const pauses = code === "Escape" || this.pauseKeys.includes(code);
    if (pauses && play && !play.world.ending) return () => this.togglePause();
    if (code === "KeyM") return () => toggleSound(this);
    if (code !== "Backquote" && code !== "F2") return undefined;
    return async () => (await import("./tools/inspector.ts")).toggleInspector(this);
  }

  save(): void {
    if (this.play) this.memory.keep(this.play);
  }

  /** Stops the game, with a message, if its own code throws. */
  guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      showFailure(this, error);
    }
  }

  close(): void {
    if (this.page.isClosed) return;
    this.save();
    cancelAnimationFrame(this.#request);
    this.projector.load(undefined);
    this.projector.renderer?.destroy();
    this.speaker.close();
    this.page.close();
  }

  #loop(): void {
    let before: number | undefined;
    let saveAt = performance.now() + SAVE_EVERY_MS;
    const frame = (now: number): void => {
      this.#request = requestAnimationFrame(frame);
      this.guard(() => {
        this.devices.poll();
        this.projector.frame((now - (before ?? now)) / 1000);
        for (const watcher of this.watchers) watcher();
      });
      before = now;
      if (now < saveAt) return;
      const began = performance.now();
      this.save();
      // A huge world is saved less often, so that saving never takes over 1% of the time.
      saveAt = now + SAVE_EVERY_MS + 100 * (performance.now() - began);
    };
    this.#request = requestAnimationFrame(frame);
  }
}
