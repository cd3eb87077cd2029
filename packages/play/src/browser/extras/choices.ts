import { type MenuOption, World } from "@cosmic/core";
import type { Host } from "../host.ts";
import { type Child, element, labeled } from "../page/dom.ts";
import { showStart } from "../screens/start.ts";
import { pilotsOf } from "./extras.ts";

/** Short options share a line, and Start stays in sight however many there are. */
const STYLES = `
.@options{display:flex;flex-wrap:wrap;gap:8px 20px;max-width:500px;font-size:13px;text-align:left}
.@option{display:flex;gap:10px;align-items:baseline}
.@option:has(button:nth-child(3)),.@option:first-child,.@option:last-child{width:100%}
.@option>span{flex:none;min-width:8ch;color:var(--dim)}
.@options+.@row{position:sticky;bottom:-8px;justify-self:stretch;margin:-6px 0;padding:6px 0;background:#03060a}`;

/** The start menu's choices: the game's options, a file to start from, and who takes each seat. */
export class Choices {
  /** What the game's importer made of the player's file. */
  #imported: { readonly name: string; readonly setup: object } | undefined;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    host.page.addStyles(STYLES);
  }

  get setup(): object {
    const { memory, options } = this.#host;
    const chosen = this.#options().map(
      (option, at) => chosenOf(option, memory.settings.choices[at])?.setup,
    );
    return Object.assign({}, ...chosen, options.setup, this.#imported?.setup);
  }

  /** Offers a file's setup for the next game. Throws, changing nothing, if the game refuses it. */
  adopt(name: string, setup: object): void {
    World.start(this.#host.game, { setup: { ...this.setup, ...setup } });
    this.#imported = { name, setup };
    showStart(this.#host);
  }

  table({ game, players }: World): HTMLElement {
    const { choices, seats } = this.#host.memory.settings;
    const pilots = pilotsOf(game).map(({ label }) => label);
    return element(
      "div",
      "options",
      this.#options().map((option, at) => this.#optionRow(option, choices, at)),
      this.#fileRow(),
      Array.from({ length: pilots.length && players }, (_, at) => {
        const label = players > 1 ? `Player ${at + 1}` : "Pilot";
        const takers = ["Human", ...pilots].map((label) => ({ label, setup: {} }));
        return this.#optionRow({ label, choices: takers }, seats, at);
      }),
      this.#speedRow(),
    );
  }

  /** Leaves out those that the page's own setup settles. */
  #options(): MenuOption[] {
    const { game, options } = this.#host;
    return (game.menu?.options ?? []).filter(({ choices }) =>
      choices.some(({ setup }) =>
        Object.keys(setup).some((key) => !(key in (options.setup ?? {}))),
      ),
    );
  }

  /** A row of buttons, of which one is chosen and remembered in `memo[at]`. */
  #optionRow(option: MenuOption, memo: string[], at: number): Child {
    const { page } = this.#host;
    const chosen = chosenOf(option, memo[at]);
    const buttons = option.choices.map((choice) => {
      const isOverruled = Object.keys(choice.setup).some(
        (key) => key in (this.#imported?.setup ?? {}),
      );
      const button = page.button(choice.label, () => {
        if (isOverruled) this.#imported = undefined;
        this.#choose(memo, at, choice.label, this.#buttons().indexOf(button));
      });
      button.ariaPressed = String(choice === chosen && !isOverruled);
      return button;
    });
    return row(option.label, buttons);
  }

  #choose(memo: string[], at: number, label: string, place: number): void {
    const before = memo[at] ?? "";
    while (memo.length < at) memo.push("");
    memo[at] = label;
    try {
      showStart(this.#host);
    } catch (error) {
      // The game refuses these choices together.
      memo[at] = before;
      throw error;
    }
    this.#host.memory.keepSettings();
    this.#buttons()[place]?.focus();
  }

  #buttons(): HTMLElement[] {
    return [...(this.#host.page.dialog?.querySelectorAll("button") ?? [])];
  }

  #speedRow(): Child {
    const { game, memory } = this.#host;
    const choices = game.menu?.speeds
      ?.toSorted((a, b) => a - b)
      .map((speed) => ({ label: `×${speed}`, setup: {} }));
    if (!choices) return false;
    return this.#optionRow({ label: "Speed", choices, initial: "×1" }, memory.settings.speed, 0);
  }

  #fileRow(): Child {
    const host = this.#host;
    const importer = host.game.menu?.importer;
    if (!importer) return false;
    const pick = async (): Promise<void> =>
      (await import("../tools/files.ts")).pickAndOpen(host, true);
    const forget = (): void => {
      this.#imported = undefined;
      showStart(host);
    };
    const file = this.#imported && host.page.button(`${this.#imported.name} ✕`, forget);
    if (file) file.ariaPressed = "true";
    return row("File", [host.page.button(importer.label, pick), file]);
  }
}

function chosenOf(
  { choices, initial }: MenuOption,
  remembered?: string,
): MenuOption["choices"][number] | undefined {
  const named = (wanted?: string): number => choices.findIndex(({ label }) => label === wanted);
  return choices[named(remembered)] ?? choices[named(initial)] ?? choices[0];
}

function row(title: string, buttons: Child): HTMLElement {
  const group = labeled(element("div", "choices", buttons), "group", title);
  return element("div", "option", element("span", "", title), group);
}
