import type { Session } from "../session/session.ts";
import type { State } from "../session/state.ts";
import type { MenuContext, MenuOptions, MenuPlan, MenuSource, Page, Seating } from "./context.ts";
import { endingMenu } from "./ending.ts";
import { failureMenu } from "./failure.ts";
import type { MenuItem, MenuModel } from "./model.ts";
import { pauseMenu } from "./pause.ts";
import { titleMenu } from "./title.ts";

/** A model, with what only the built-in hosts need. */
export interface ShownMenu extends MenuModel {
  readonly keyHelp?: Seating | undefined;
  /** Changes when the player moves to another screen, even one that looks the same. */
  readonly place?: number;
}

/** The menu that a session's state has, and the pages that have been opened over it. */
export class Menus {
  /** Called when `current` may have changed. */
  onChange = (): void => {};
  /** Adds to a state's own menu, as a server's buttons do. */
  extend = (plan: MenuPlan, _: MenuContext): MenuPlan => plan;
  readonly #session: Session;
  readonly #context: MenuContext;
  #pages: Page[] = [];
  /** Counts moves from one screen to another, so that a late answer or a second click is dropped. */
  #place = 0;
  #status: string | undefined;
  #problem: string | undefined;
  #cached: { menu: ShownMenu | undefined } | undefined;

  constructor(session: Session, options: MenuOptions) {
    this.#session = session;
    this.#context = {
      ...options,
      session,
      words: session.words,
      open: (page) => this.#goTo([...this.#pages, page]),
      back: () => this.#goTo(this.#pages.slice(0, -1)),
      closePages: () => this.#goTo([]),
      tell: (status) => {
        this.#status = status;
      },
      after: async (coming, use) => {
        const place = this.#place;
        const value = await coming;
        if (place === this.#place) await use(value);
      },
    };
    session.events.on("change", () => this.#refresh());
    session.events.on("state", (before) => {
      if (isSameScreen(before, session.state)) this.#refresh();
      else this.#goTo([]);
    });
  }

  /** The menu on show, if there is one. It is the same object until something changes. */
  get current(): ShownMenu | undefined {
    // A menu calls the game's own code. If that throws, the failure's menu takes its place.
    if (!this.#cached) this.#session.guard(() => this.#build());
    if (!this.#cached) this.#build();
    return this.#cached?.menu;
  }

  /** Does something for the player. A failure is shown in the menu, or else as a notice. */
  async attempt(work: () => unknown): Promise<void> {
    this.#status = this.#problem = undefined;
    this.#session.notices.clear("refusal");
    try {
      const pending = work();
      this.#refresh();
      if (!(pending instanceof Promise)) return;
      await pending;
    } catch (error) {
      const problem = this.#session.problems.explain(error);
      if (this.current?.items[0]) this.#problem = problem;
      else this.#session.notices.add("refusal", problem);
    }
    this.#refresh();
  }

  #goTo(pages: Page[]): void {
    this.#pages = pages;
    this.#place++;
    this.#status = this.#problem = undefined;
    this.#refresh();
  }

  #refresh(): void {
    this.#cached = undefined;
    this.onChange();
  }

  #build(): void {
    const page = this.#pages.at(-1)?.(this.#context);
    const own = page ? undefined : this.#stateMenu();
    const plan = own ? this.extend(own, this.#context) : page;
    this.#cached = { menu: plan && this.#finish(plan) };
  }

  #stateMenu(): MenuPlan | undefined {
    const context = this.#context;
    const { state, room } = this.#session;
    if (room && isMenuSource(room)) return room.menu(context);
    if (state.type === "title") return titleMenu(context);
    if (state.type === "countdown") {
      return {
        id: "countdown",
        title: String(state.count),
        lines: [context.words.getReady],
        items: [],
      };
    }
    if (state.type === "paused" && !state.isFrozen) return pauseMenu(context, state.activity);
    if (state.type === "ended") return endingMenu(context, state);
    return state.type === "failed" ? failureMenu(context, state) : undefined;
  }

  /** Makes each of a plan's functions safe to call at any time, from any host or author's screen. */
  #finish({ lines = [], items, back, ...plan }: MenuPlan): ShownMenu {
    const place = this.#place;
    const guarded =
      <Values extends unknown[]>(work: (...values: Values) => unknown) =>
      (...values: Values): void => {
        if (place !== this.#place) return;
        if (this.current?.isLocked) this.#session.disturb();
        else void this.attempt(() => work(...values));
      };
    const guardedItem = (item: MenuItem): MenuItem => {
      const members = Object.entries(item).map(([name, member]) => [
        name,
        typeof member === "function" ? guarded(member) : member,
      ]);
      return Object.fromEntries(members);
    };
    return {
      ...plan,
      place,
      lines: lines.flatMap((line) => line || []),
      items: items.flatMap((item) => (item ? guardedItem(item) : [])),
      back: back && guarded(back),
      status: this.#status || plan.status,
      problem: this.#problem ?? plan.problem,
    };
  }
}

function isMenuSource(room: object): room is MenuSource {
  return "menu" in room;
}

/** The title stays as it is while the picture behind it changes, and so does an ending as it arms. */
function isSameScreen(before: State, now: State): boolean {
  if (before.type !== now.type) return false;
  return now.type === "title" || (now.type === "ended" && before.activity === now.activity);
}
