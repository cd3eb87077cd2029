import { Body, type Drawing, Flyer, outlineOf, Playback, type World } from "@cosmic/core";
import { SIDE_STYLES } from "../extras/panel-styles.ts";
import { slider } from "../extras/slider.ts";
import type { Host } from "../host.ts";
import { element, fill, labeled } from "../page/dom.ts";
import { Replay, setText, watch } from "./replay.ts";

/** More buttons than this would slow the game that is being inspected. */
const MOST_LISTED = 200;
const LONGEST_VALUE = 300;
const REFRESH_MS = 200;
const OUTLINE = { stroke: "#3f6", lineWidth: 1, layer: 1000 };
const CHOSEN = { stroke: "#f4f", lineWidth: 2, layer: 1000 };

const STYLES = `
.@side>.@inspector{display:flex;flex-direction:column;gap:10px;flex-grow:3;overflow-wrap:anywhere}
.@inspector .@table{grid-template-columns:auto 1fr;gap:1px 8px;font-size:inherit}`;

export function toggleInspector(host: Host): void {
  if (host.inspector) host.inspector.close();
  else if (host.projector.show) host.inspector = new Inspector(host);
}

/** The panel that shows every flyer and its fields, and moves time by hand. */
export class Inspector {
  readonly #host: Host;
  readonly #panel: HTMLElement;
  readonly #status = element("p", "note");
  readonly #timeline = slider("Rewind", 0, 0);
  readonly #list = labeled(element("div", "choices"), "group", "Flyers");
  readonly #fields = labeled(element("div", "table"), "group", "Fields");
  readonly #buttons = new Map<number, HTMLElement>();
  readonly #freeze: HTMLElement;
  #chosen = 0;
  #shown: { world: World; steps: number; at: number } | undefined;

  constructor(host: Host) {
    this.#host = host;
    const { page, projector } = host;
    this.#freeze = page.button("Freeze", () => this.#hold(!projector.paused));
    this.#timeline.oninput = () => page.attempt(() => this.#seek(this.#timeline.valueAsNumber));
    const moves = element(
      "div",
      "choices",
      this.#freeze,
      page.button("Step back", () => this.#seek((projector.show?.world.steps ?? 0) - 1)),
      page.button("Step", () => this.#step()),
      page.button("Close", () => this.close()),
    );
    const parts = [this.#status, moves, this.#timeline, this.#fields, this.#list];
    this.#panel = labeled(element("div", "inspector", parts), "region", "Inspector");
    page.addStyles(SIDE_STYLES + STYLES);
    page.side.prepend(this.#panel);
    projector.decorate = (flyer) => this.#outline(flyer);
    projector.redraw();
    host.watchers.add(this.#follow);
  }

  close(): void {
    const { page, projector, watchers, play } = this.#host;
    if (this.#panel.matches(":focus-within")) page.focus();
    this.#panel.remove();
    watchers.delete(this.#follow);
    projector.decorate = undefined;
    projector.redraw();
    this.#host.inspector = undefined;
    // A frozen game would otherwise be left with nothing to resume it.
    if (play && projector.paused) this.#host.pause();
    else if (!(projector.show instanceof Replay)) projector.paused = false;
  }

  #outline(flyer: Flyer): Drawing {
    return flyer instanceof Body && outlineOf(flyer, flyer.id === this.#chosen ? CHOSEN : OUTLINE);
  }

  /** Stops or starts time, with no pause menu in the way. */
  #hold(paused: boolean): void {
    const { play, page, projector } = this.#host;
    if (play && !play.world.ending) page.dismiss();
    projector.paused = paused;
  }

  #step(): void {
    const { projector } = this.#host;
    this.#hold(true);
    this.#host.guard(() => projector.step());
    projector.cut();
  }

  /** Going back turns a game into its own replay, from which it can be played on. */
  #seek(step: number): void {
    const host = this.#host;
    const { play, projector, game } = host;
    if (play) watch(host, new Playback(game, play.recorder.replay()), play);
    if (!(projector.show instanceof Replay)) return;
    projector.paused = true;
    projector.show.seek(step);
  }

  readonly #follow = (): void => {
    const { show, paused } = this.#host.projector;
    if (!show) return;
    const { world } = show;
    const shown = this.#shown;
    const now = performance.now();
    this.#freeze.ariaPressed = String(paused);
    const isSame = shown?.world === world && shown.steps === world.steps;
    if (isSame || (!paused && shown && now - shown.at < REFRESH_MS)) return;
    this.#shown = { world, steps: world.steps, at: now };
    const flyers = world.every(Flyer);
    const last = show instanceof Replay ? show.playback.lastStep : world.steps;
    Object.assign(this.#timeline, { max: last, value: world.steps });
    const more = flyers.length > MOST_LISTED ? ` (${MOST_LISTED} listed)` : "";
    setText(
      this.#status,
      `Step ${world.steps} · ${flyers.length} flyers${more} · seed ${world.seed}`,
    );
    this.#listFlyers(flyers.slice(0, MOST_LISTED));
    this.#showFields(world.find(Flyer, this.#chosen));
  };

  /** Buttons last as long as their flyers, so that one can be clicked while the game runs. */
  #listFlyers(flyers: readonly Flyer[]): void {
    const ids = new Set(flyers.map(({ id }) => id));
    for (const [id, button] of this.#buttons) {
      if (!ids.has(id) && this.#buttons.delete(id)) button.remove();
    }
    for (const [at, flyer] of flyers.entries()) {
      const { id } = flyer;
      const button = this.#buttons.get(id) ?? this.#host.page.button("", () => this.#choose(id));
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
    this.#host.projector.redraw();
  }

  #kindOf(flyer: Flyer): string | undefined {
    const { kinds } = this.#host.game;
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
