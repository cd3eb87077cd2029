import { Body, type Drawing, Flyer, outlineOf, type View, type World } from "@cosmic/core";
import { INSPECT } from "@cosmic/core/internal";
import { joined } from "../../phrases.ts";
import { rewind, stepForward } from "../../session/replays.ts";
import type { Session } from "../../session/session.ts";
import { isFrozen, isRunning } from "../../session/state.ts";
import { element, fill, labeled, setText, slider } from "../dom.ts";
import type { Page } from "../page/page.ts";
import type { Picture } from "../picture.ts";
import type { Words } from "../words.ts";
import css from "./inspector.css?inline";

/** More buttons than this would slow the game that is being inspected. */
const MOST_LISTED = 200;
const LONGEST_VALUE = 300;
const REFRESH_MS = 200;
const OUTLINE = { stroke: "#3f6", lineWidth: 1, layer: 1000 };
const CHOSEN = { stroke: "#f4f", lineWidth: 2, layer: 1000 };

/** The panel that shows every flyer and its fields, and moves time by hand. */
export class Inspector {
  readonly #panel: HTMLElement;
  readonly #status = element("p", "note");
  readonly #timeline: HTMLInputElement;
  readonly #list: HTMLElement;
  readonly #fields: HTMLElement;
  readonly #buttons = new Map<number, HTMLElement>();
  readonly #freeze: HTMLElement;
  #chosen = 0;
  #shown: { world: World; steps: number; at: number } | undefined;

  constructor(
    readonly page: Page,
    readonly session: Session,
    readonly picture: Picture,
    readonly words: Words,
  ) {
    this.#list = labeled(element("div", "choices"), "group", words.flyers);
    this.#fields = labeled(element("div", "table"), "group", words.fields);
    this.#timeline = slider(words.rewind, 0, 0);
    this.#timeline.oninput = () => rewind(session, this.#timeline.valueAsNumber);
    this.#freeze = page.button(words.freeze, () =>
      isFrozen(session.state) ? session.resume() : session.freeze(),
    );
    const moves = element(
      "div",
      "choices",
      this.#freeze,
      page.button(words.stepBack, () => rewind(session, (session.activity?.world.steps ?? 0) - 1)),
      page.button(words.step, () => stepForward(session)),
      page.button(words.close, () => this.toggle()),
    );
    const parts = [this.#status, moves, this.#timeline, this.#fields, this.#list];
    this.#panel = labeled(element("div", "inspector", parts), "region", words.inspector);
    page.styles.add(css);
  }

  toggle(): void {
    const { page, session, picture } = this;
    if (!this.#panel.parentNode) {
      if (session.room?.isMatchOn) return;
      page.side.prepend(this.#panel);
      picture.decorate((flyer, view) => this.#outline(flyer, view));
      this.update();
      return;
    }
    if (this.#panel.matches(":focus-within")) page.focus.take();
    this.#panel.remove();
    picture.decorate(undefined);
    // What is frozen would otherwise be left with nothing to resume it.
    if (session.state.type === "title") session.resume();
    else if (isFrozen(session.state)) session.pause();
  }

  update(): void {
    const { session, words } = this;
    const { state } = session;
    const world = state.activity?.world;
    // It would show a player every hand, the deck and the seed.
    if (this.#panel.parentNode && session.room?.isMatchOn) this.toggle();
    if (!world || !this.#panel.parentNode) return;
    const shown = this.#shown;
    const now = session.clock.elapsed();
    this.#freeze.ariaPressed = String(isFrozen(state));
    const isSame = shown?.world === world && shown.steps === world.steps;
    if (isSame || (isRunning(state) && shown && now - shown.at < REFRESH_MS)) return;
    this.#shown = { world, steps: world.steps, at: now };
    const flyers = world.every(Flyer);
    const playback = state.type === "replay" ? state.activity.playback : undefined;
    // A continued game's recording begins where it was continued.
    const min = (playback ?? session.match?.recorder)?.firstStep ?? world.steps;
    Object.assign(this.#timeline, {
      min,
      max: playback?.lastStep ?? world.steps,
      value: world.steps,
    });
    const listed = flyers.length > MOST_LISTED && words.someListed(MOST_LISTED);
    setText(
      this.#status,
      joined(words.worldStatus(world.steps, flyers.length, world.seed), listed),
    );
    this.#listFlyers(flyers.slice(0, MOST_LISTED));
    this.#showFields(world.find(Flyer, this.#chosen));
  }

  #outline(flyer: Flyer, view: View): Drawing {
    if (INSPECT in flyer) return (flyer[INSPECT] as (view: View) => Drawing)(view);
    return flyer instanceof Body && outlineOf(flyer, flyer.id === this.#chosen ? CHOSEN : OUTLINE);
  }

  /** Buttons last as long as their flyers, so that one can be clicked while the game runs. */
  #listFlyers(flyers: readonly Flyer[]): void {
    const ids = new Set(flyers.map(({ id }) => id));
    for (const [id, button] of this.#buttons) {
      if (ids.has(id)) continue;
      if (button.matches(":focus")) this.page.focus.take(this.#freeze);
      this.#buttons.delete(id);
      button.remove();
    }
    for (const [at, flyer] of flyers.entries()) {
      const { id } = flyer;
      const button = this.#buttons.get(id) ?? this.page.button("", () => this.#choose(id));
      this.#buttons.set(id, button);
      setText(button, `${this.#kindOf(flyer)} ${id}`);
      button.ariaPressed = String(id === this.#chosen);
      const place = this.#list.children[at] ?? null;
      if (place !== button) this.#list.insertBefore(button, place);
    }
  }

  #choose(id: number): void {
    this.#chosen = id;
    this.#shown = undefined;
    this.picture.redraw();
  }

  #kindOf(flyer: Flyer): string | undefined {
    const { kinds } = this.session.game;
    return Object.keys(kinds).find((name) => kinds[name] === flyer.constructor);
  }

  #showFields(flyer: Flyer | undefined): void {
    const rows = Object.entries(flyer ?? {}).map(([name, value]) => [
      element("span", "", name),
      element("span", "", describe(value)),
    ]);
    fill(this.#fields, rows);
  }
}

function describe(value: unknown): string {
  const round = (_: string, each: unknown): unknown =>
    typeof each === "number" && Number.isFinite(each) ? Number(each.toFixed(3)) : each;
  const text =
    typeof value === "number" ? String(round("", value)) : String(JSON.stringify(value, round));
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
