import type { GameEvent, Recorder, World } from "@cosmic/core";
import type { Captions } from "@cosmic/render/terminal";
import { keyName } from "../../shared/actions.ts";
import { Crew } from "../input/crew.ts";
import type { DialValues } from "../input/dials.ts";
import { Projector } from "../projector.ts";
import type { Screen, Theater } from "../theater.ts";
import { showPages } from "./pages.ts";
import { endingCaptions, row, status } from "./words.ts";

/** A player may still be hammering keys when the ending appears, and must not dismiss it. */
const DEAF_SECONDS = 0.5;

/** Where a match can lead. */
export interface Exits {
  restart(): void;
  toMenu(): void;
}

/** A game in play, with its pause and its ending. */
export class Match implements Screen {
  readonly keys: Crew;
  readonly #world: World;
  readonly #projector = new Projector();
  readonly #pauseKeys: readonly string[];
  /** Turns that were called while an earlier one was still being shown. */
  readonly #calls: DialValues[] = [];
  #isPaused = false;
  #finishedFor = 0;
  #hint = "";

  constructor(
    readonly theater: Theater,
    readonly recorder: Recorder,
    autopilots: readonly boolean[],
    readonly exits: Exits,
  ) {
    this.#world = recorder.world;
    this.keys = new Crew(this.#world, autopilots);
    this.#pauseKeys = [...(this.#world.game.menu?.pauseKeys ?? ["KeyP"]), "Escape"];
    this.#projector.announce(this.#world.openingEvents);
  }

  command(code: string, isRepeat: boolean, position: string): void {
    const isPlaying = !this.#isPaused && !this.#world.ending;
    if (isPlaying && this.keys.uses(position) && code !== "Escape") return;
    if (code === "KeyQ") this.theater.quit();
    else if (this.#world.ending) this.#afterwards(code, isRepeat);
    else if (this.#pauseKeys.includes(code))
      this.#pause(isRepeat ? this.#isPaused : !this.#isPaused);
    else if (code === "Slash") {
      this.#pause(true);
      showPages(this.theater, this.#world.game, this);
    } else if (isPlaying) this.#during(code, isRepeat);
    else if (code === "Enter") this.#pause(false);
    else this.#leave(code);
  }

  advance(seconds: number): void {
    if (this.#isPaused) return;
    if (this.#projector.hasFinished(this.#world)) this.#finishedFor += seconds;
    this.#projector.advance(
      this.#world,
      seconds,
      () => this.#step(),
      () => this.#isReady(),
    );
  }

  picture(): ReturnType<Screen["picture"]> {
    return { scene: this.#projector.scene(this.#world), captions: this.#captions() };
  }

  get #takesTurns(): boolean {
    return this.#world.rate === "turns" && this.keys.hasPeople;
  }

  #during(code: string, isRepeat: boolean): void {
    const { menu } = this.#world.game;
    this.keys.dials.press(code, performance.now());
    this.#projector.changeSpeed(code, menu?.speeds ?? []);
    if (code === "KeyH") this.#hint = menu?.hint?.(this.#world) ?? "";
    if ((code === "Enter" || code === "Space") && this.#takesTurns && !isRepeat) {
      this.#calls.push(this.keys.dials.values);
    }
  }

  #afterwards(code: string, isRepeat: boolean): void {
    if (this.#finishedFor > DEAF_SECONDS && !isRepeat)
      this.#leave(code === "Enter" ? "KeyR" : code);
  }

  #leave(code: string): void {
    if (code === "KeyR") this.exits.restart();
    if (code === "KeyM") this.exits.toMenu();
  }

  #pause(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.keys.letGo();
  }

  /** Without a dial to set first, any action is a move. */
  #isReady(): boolean {
    const { dials, hasPress } = this.keys;
    return !this.#takesTurns || this.#calls.length > 0 || (hasPress && dials.count === 0);
  }

  #step(): GameEvent[] {
    const { held, pointer } = this.theater;
    const doubtfulKey = this.#takesTurns ? undefined : held.doubtful(performance.now());
    const aim = pointer ? this.#projector.toWorld(pointer) : null;
    const inputs = this.keys.read(doubtfulKey, aim, this.#calls.shift() ?? this.keys.dials.values);
    if (this.#takesTurns) this.keys.letGo();
    this.#hint = "";
    return this.recorder.step(...inputs);
  }

  #captions(): Captions {
    const { menu = {} } = this.#world.game;
    if (this.#projector.hasFinished(this.#world)) {
      return endingCaptions(this.#world, "Enter play again  M menu  Q quit");
    }
    const { dials, help } = this.keys;
    const { speed, notice } = this.#projector;
    const pause = keyName(this.#pauseKeys.find((code) => !this.keys.uses(code)) ?? "Escape");
    const own = row(
      ...dials.help,
      this.#takesTurns && `Enter ${(menu.turn?.label ?? "next turn").toLowerCase()}`,
      menu.hint && "H hint",
      menu.speeds && "+- speed",
      `${pause} pause`,
      this.keys.uses("KeyQ") ? "Ctrl-C quit" : "Q quit",
    );
    const footer = [
      status(...dials.readings, speed !== 1 && `×${speed}`, this.#hint || notice),
      ...help.slice(0, -1),
      row(help.at(-1), own),
    ];
    const lines = [
      `${pause} resume`,
      "R restart",
      "M menu",
      ...(menu.pages ? ["? help"] : []),
      "Q quit",
    ];
    return {
      footer,
      dialog: this.#isPaused ? { title: "Paused", color: menu.accent, lines } : undefined,
    };
  }
}
