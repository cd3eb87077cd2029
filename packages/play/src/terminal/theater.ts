import type { Game, Point, Scene } from "@cosmic/core";
import { type Captions, terminalRenderer } from "@cosmic/render/terminal";
import type { KeyReport, Report } from "./input/decoder.ts";
import { HeldKeys, type KeyListener } from "./input/held-keys.ts";
import { CLICK } from "./input/person.ts";
import { takeTerminal } from "./tty.ts";

const TICKS_PER_SECOND = 60;
/** Thirty pictures a second look smooth in braille, and are kind to a slow connection. */
const TICKS_PER_PICTURE = 2;

/** What fills the terminal for a while: a menu, a game in play or a replay. */
export interface Screen {
  /** Hears of keys going down and up, where `command` hears of each press and repeat. */
  readonly keys?: KeyListener;
  /** A host's own keys go by their letter, and a game's by their `position`. */
  command(code: string, isRepeat: boolean, position: string): void;
  advance(seconds: number): void;
  picture(): { readonly scene: Scene; readonly captions: Captions };
}

/** Runs screens in the terminal, one at a time, until one quits or throws. */
export class Theater {
  readonly held = new HeldKeys({
    press: (code) => this.#screen?.keys?.press(code),
    release: (code) => this.#screen?.keys?.release(code),
  });
  /** Where on the scene the mouse is. */
  pointer: Point | undefined;
  readonly #renderer = terminalRenderer(process.stdout);
  #screen: Screen | undefined;
  #isClicking = false;
  #end: ((failure?: { error: unknown }) => void) | undefined;

  /** Settles once the terminal is as it was found. */
  run({ controls }: Game, first: Screen): Promise<void> {
    this.show(first);
    const withMouse = Object.values(controls).some(({ type }) => type === "pointer");
    return new Promise((resolve, reject) => {
      const restore = takeTerminal(
        {
          hear: (report) => this.#guard(() => this.#hear(report)),
          resize: () => this.#renderer.invalidate(),
          hangUp: () => this.quit(),
        },
        withMouse,
      );
      const ticker = setInterval(this.#ticker(), 1000 / TICKS_PER_SECOND);
      this.#end = (failure) => {
        this.#end = undefined;
        clearInterval(ticker);
        restore();
        if (failure) reject(failure.error);
        else resolve();
      };
    });
  }

  show(screen: Screen): void {
    this.held.releaseAll();
    this.#screen = screen;
  }

  quit(): void {
    this.#end?.();
  }

  #ticker(): () => void {
    let before = performance.now();
    let ticks = 0;
    return () =>
      this.#guard(() => {
        const now = performance.now();
        this.held.expire(now);
        this.#screen?.advance((now - before) / 1000);
        before = now;
        if (ticks++ % TICKS_PER_PICTURE !== 0 || process.stdout.writableNeedDrain) return;
        const picture = this.#screen?.picture();
        if (picture) this.#renderer.render(picture.scene, picture.captions);
      });
  }

  #hear(report: Report): void {
    if (report.type === "protocol") this.held.reportsReleases = report.reportsReleases;
    else if (report.type === "blur") this.held.releaseAll();
    else if (report.type === "mouse") {
      this.pointer = this.#renderer.pointAt(report.column, report.row);
      if (report.isDown !== this.#isClicking)
        this.#screen?.keys?.[report.isDown ? "press" : "release"](CLICK);
      this.#isClicking = report.isDown;
    } else this.#hearKey(report);
  }

  #hearKey(report: KeyReport): void {
    const { type, code, label = code, withControl } = report;
    const isChord = withControl && type === "press";
    if (isChord && label === "KeyC") this.quit();
    else if (isChord && label === "KeyL") this.#renderer.invalidate();
    else {
      const isRepeat = this.held.hear(report, performance.now());
      if (type !== "release") this.#screen?.command(label, isRepeat, code);
    }
  }

  #guard(work: () => void): void {
    try {
      if (this.#end) work();
    } catch (error) {
      this.#end?.({ error });
    }
  }
}
