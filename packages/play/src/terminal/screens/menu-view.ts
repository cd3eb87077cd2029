import { type World, wrap } from "@cosmic/core";
import type { Captions } from "@cosmic/render/terminal";
import type { Menus, ShownMenu } from "../../menus/menus.ts";
import type { ActionItem, BindingItem, MenuItem } from "../../menus/model.ts";
import type { Command } from "../input/terminal-input.ts";
import { buttonRow, menuLines, stopsOf } from "./menu-lines.ts";
import { row, sheetsOf, status } from "./rows.ts";

/** Letters that press a button wherever a menu has it. */
const SHORTCUTS = [
  { key: "r", id: "restart", help: "R restart" },
  { key: "m", id: "mainMenu", help: "M menu" },
  { key: "?", id: "page:0", help: "? help" },
];

/** Presents the menu on show as a dialog with a cursor. */
export class MenuView {
  #place: number | undefined;
  #cursorId: string | undefined;
  #sheet = 0;
  /** Which of the game's pages was opened last, so that turning past its end leads to the next. */
  #page = 0;
  #listening: BindingItem | undefined;

  constructor(readonly menus: Menus) {}

  /** Whether the next key is for a binding, whatever else it would do. */
  get isListening(): boolean {
    return !!this.#menu() && !!this.#listening;
  }

  bind(code: string): void {
    const item = this.#listening;
    this.#listening = undefined;
    if (code !== "Escape") item?.bind(code);
  }

  /** Gives a key to the line of text that the cursor is on, and says whether it was for that. */
  type({ key, text }: Command): boolean {
    const menu = this.#menu();
    const item = menu && this.#cursor(menu);
    if (item?.type !== "text") return false;
    if (key === "Backspace") item.set([...item.value].slice(0, -1).join(""));
    else if (key === "Ctrl-U") item.set("");
    else if (/^\P{Cc}+$/u.test(text)) item.set(item.value + text);
    else return false;
    return true;
  }

  /** Presses a button, and says whether the menu has it. */
  run(id: string): boolean {
    const item = this.#actions().find((action) => action.id === id);
    if (item && id.startsWith("page:")) this.#page = Number(id.slice("page:".length));
    item?.run();
    return !!item;
  }

  command({ key, isRepeat, withShift }: Command): void {
    const menu = this.#menu();
    if (!menu) return;
    const item = this.#cursor(menu);
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const down = { ArrowUp: -1, ArrowDown: 1, Tab: withShift ? -1 : 1 }[key];
    const shortcut = SHORTCUTS.find((each) => each.key === key);
    if (key === "Escape" || key === "q") menu.back?.();
    else if (menu.id === "page") this.#turn(menu, key === "ArrowLeft" ? -1 : 1);
    else if (shortcut && !isRepeat) this.run(shortcut.id);
    else if (down) this.#move(menu, down);
    else if (across && !change(item, across) && menu.id === "ending") this.#move(menu, across);
    // Space may be a trigger that is still being pulled, except at the title.
    else if (!isRepeat && (key === "Enter" || (key === " " && menu.id === "title")))
      this.#confirm(item);
  }

  /** `world` is the one on show. */
  captions(world: World): Captions | undefined {
    const menu = this.#menu();
    if (!menu) return undefined;
    const { title } = menu;
    const color = world.game.menu?.accent;
    const item = this.#cursor(menu);
    if (menu.id === "ending") return this.#endingCaptions(menu, world);
    if (menu.id !== "page") {
      const dialog = { title, color, lines: menuLines(menu, item) };
      return { dialog, footer: [this.#advice(item), this.#keys(menu)] };
    }
    const sheets = sheetsOf(menu.lines);
    const lines = sheets[this.#sheet] ?? sheets.at(-1) ?? [];
    const footer = ["", `Page ${this.#sheet + 1} of ${sheets.length}  ←→ turn  Esc back`];
    return { dialog: { title, color, lines }, footer };
  }

  /** The menu on show. The cursor starts afresh in each new one. */
  #menu(): ShownMenu | undefined {
    const menu = this.menus.current;
    if (menu?.place !== this.#place) {
      this.#place = menu?.place;
      this.#cursorId = this.#listening = undefined;
      this.#sheet = 0;
    }
    return menu?.id === "countdown" ? undefined : menu;
  }

  #actions(): ActionItem[] {
    return this.#menu()?.items.filter((item) => item.type === "action") ?? [];
  }

  /** It begins on the main button, unless that is Start, Save or Back, which the rows above lead to. */
  #cursor(menu: ShownMenu): MenuItem | undefined {
    const stops = stopsOf(menu);
    const main = this.#actions().find(({ rank }) => rank === "main");
    const isLedTo =
      main?.id === "start"
        ? stops[0]?.type === "select"
        : main?.id === "back" || main?.id === "save";
    const first = isLedTo && menu.id !== "confirm" ? stops[0] : (main ?? stops[0]);
    return stops.find(({ id }) => id === this.#cursorId) ?? first;
  }

  #move(menu: ShownMenu, by: number): void {
    const stops = stopsOf(menu);
    const at = stops.findIndex(({ id }) => id === this.#cursor(menu)?.id);
    if (!menu.isLocked) this.#cursorId = stops[wrap(at + by, stops.length)]?.id;
  }

  #confirm(item: MenuItem | undefined): void {
    if (item?.type === "action") this.run(item.id);
    else if (item?.type === "binding") this.#listening = item;
    else if (item?.type === "text") this.run("save");
    else if (!this.run("start")) change(item, 1);
  }

  #turn(menu: ShownMenu, by: number): void {
    this.#sheet += by;
    if (sheetsOf(menu.lines)[this.#sheet]) return;
    menu.back?.();
    this.run(`page:${this.#page + by}`);
  }

  #advice(item: MenuItem | undefined): string {
    if (this.#listening) return `Press a key for ${this.#listening.label}`;
    if (item?.type === "action" && item.rank && item.note) return status(item.note);
    if (item?.type === "text") return "Type to change it. Ctrl-U clears it.";
    const leadsToStart = item?.type === "select" && this.#menu()?.id === "title";
    return leadsToStart || item?.id === "start" ? "Press Enter to start" : "";
  }

  #keys(menu: ShownMenu): string {
    const has = (id: string): boolean => menu.items.some((item) => item.id === id);
    return status(
      "↑↓ choose",
      menu.items.some(({ type }) => type === "select") && "←→ change",
      "Enter select",
      menu.back && (menu.id === "pause" ? "Esc resume" : "Esc back"),
      ...SHORTCUTS.map(({ id, help }) => has(id) && help),
      "Q quit",
    );
  }

  /** In a dialog or, where the game wants its picture clear, in the footer. */
  #endingCaptions(menu: ShownMenu, { game, ending }: World): Captions {
    const { title, lines, problem } = menu;
    const item = this.#cursor(menu);
    if (game.menu?.ending?.place === "bottom") {
      return { footer: [problem ?? row(title, ...lines), buttonRow(menu, item)] };
    }
    const { color, background } = ending ?? {};
    const dialog = {
      title,
      color,
      background,
      lines: menuLines(menu, menu.isLocked ? undefined : item),
    };
    return { dialog, footer: ["", this.#keys(menu)] };
  }
}

/** Moves a setting one notch, and says whether the item is one. */
function change(item: MenuItem | undefined, by: number): boolean {
  if (item?.type === "select") item.choose(wrap(item.chosen + by, item.choices.length));
  else if (item?.type === "range") item.set(item.value + by / 10);
  else if (item?.type === "toggle") item.set(!item.isOn);
  else return false;
  return true;
}
