import { type MenuOption, Recorder, World } from "@cosmic/core";
import { downloadText, pickFile } from "@cosmic/state/browser";
import type { Host } from "../host.ts";
import type { Unfinished } from "../memory/saved-game.ts";
import { type Child, element, labeled } from "../page/dom.ts";
import { backdrop } from "../shows/backdrop.ts";
import { pilotsOf } from "../shows/bot-seat.ts";
import { peopleFor } from "../shows/play.ts";
import { filesButton, keyHelp, pageButtons, showPage } from "./pages.ts";

/** The first screen, and the choices made on it. */
export class StartMenu {
  /** What the game's importer made of the player's file. */
  #imported: { readonly name: string; readonly setup: object } | undefined;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  open(): void {
    const world = this.#preview();
    this.#host.present(backdrop(this.#host, world));
    this.#show(world);
  }

  /** Skips the menu if a game was under way and the rules, perhaps just edited, can load it. */
  resume(): void {
    const { memory, page } = this.#host;
    const unfinished = memory.saves.load();
    const { fault } = memory.saves;
    if (fault) memory.saves.discard();
    if (unfinished) this.#continue(unfinished);
    else this.open();
    if (fault) page.warn(`The game in progress no longer fits the rules: ${fault}`);
  }

  /** Offers a file's setup for the next game. Throws, changing nothing, if the game refuses it. */
  adopt(name: string, setup: object): void {
    World.start(this.#host.game, { setup: { ...this.#setup(), ...setup } });
    this.#imported = { name, setup };
    this.open();
  }

  #options(): MenuOption[] {
    const { game, options } = this.#host;
    const settled = options.setup ?? {};
    return (game.menu?.options ?? []).filter(({ choices }) =>
      choices.some(({ setup }) => Object.keys(setup).some((key) => !(key in settled))),
    );
  }

  #setup(): object {
    const { memory, options } = this.#host;
    const chosen = this.#options().map(
      ({ choices }, at) =>
        (choices.find(({ label }) => label === memory.settings.choices[at]) ?? choices[0])?.setup,
    );
    return Object.assign({}, ...chosen, options.setup, this.#imported?.setup);
  }

  /** The game as it would begin, which shows how many play and with which controls. */
  #preview(): World {
    return World.start(this.#host.game, { seed: this.#host.newSeed(), setup: this.#setup() });
  }

  #continue({ world, seats, isRanked }: Unfinished): void {
    this.#host.playOn(new Recorder(world), seats, isRanked);
  }

  #show(world: World): void {
    const host = this.#host;
    const { page, game, memory, options } = host;
    const { menu = {} } = game;
    const { settings } = memory;
    const unfinished = memory.saves.load();
    const people = peopleFor(host, world, settings.seats);
    const back = (): void => this.#show(world);
    const start = (): void => host.guard(() => host.start(world.setup, [...settings.seats]));
    const pilots = pilotsOf(game).map(({ label }) => label);
    const seats = Array.from({ length: pilots.length && world.players }, (_, at) =>
      this.#chooser(
        world.players > 1 ? `Player ${at + 1}` : "Pilot",
        ["Human", ...pilots],
        settings.seats,
        at,
      ),
    );
    const choosers = this.#options().map(({ label, choices }, at) =>
      this.#chooser(
        label,
        choices.map((choice) => choice.label),
        settings.choices,
        at,
      ),
    );
    const rows = [...choosers, ...this.#importRow(), ...seats];
    page.open(
      "Main menu",
      { kind: "start" },
      element("h1", "", host.title),
      menu.tagline && element("p", "note", menu.tagline),
      rows.length > 0 && element("div", "table", rows),
      element(
        "div",
        "row",
        unfinished && page.button("Continue", () => this.#continue(unfinished), "main"),
        page.button("Start", start, unfinished ? "" : "main"),
      ),
      this.#savedGameFault(back),
      element(
        "div",
        "row cosmic-note",
        pageButtons(host, people, back),
        game.score && page.button("High scores", () => this.#showScores(world, back)),
        filesButton(host, back),
        options.onQuit && page.button("Quit", options.onQuit),
      ),
      keyHelp(host, people),
    );
  }

  /** A row of buttons, of which one is chosen and remembered in `memo[at]`. */
  #chooser(title: string, labels: readonly string[], memo: string[], at: number): Child {
    const { page, memory } = this.#host;
    const chosen = Math.max(labels.indexOf(memo[at] ?? ""), 0);
    const buttons = labels.map((label, index) => {
      const button = page.button(label, () => {
        const all = (): HTMLElement[] => [...(page.dialog?.querySelectorAll("button") ?? [])];
        const place = all().indexOf(button);
        const before = memo[at] ?? "";
        while (memo.length < at) memo.push("");
        memo[at] = label;
        try {
          this.open();
        } catch (error) {
          memo[at] = before;
          throw error;
        }
        memory.keepSettings();
        all()[place]?.focus();
      });
      button.ariaPressed = String(index === chosen);
      return button;
    });
    return [
      element("span", "", title),
      labeled(element("div", "choices", buttons), "group", title),
    ];
  }

  #importRow(): Child[] {
    const host = this.#host;
    const importer = host.game.menu?.importer;
    if (!importer) return [];
    const pick = async (): Promise<void> => {
      const file = await pickFile();
      if (file) await (await import("../tools/files.ts")).openFile(host, file);
    };
    const forget = (): void => {
      this.#imported = undefined;
      this.open();
    };
    const file = this.#imported && host.page.button(`${this.#imported.name} ✕`, forget);
    if (file) file.ariaPressed = "true";
    return [
      [
        element("span", "", "File"),
        element("div", "choices", host.page.button(importer.label, pick), file),
      ],
    ];
  }

  #savedGameFault(refresh: () => void): Child {
    const { page, memory, game } = this.#host;
    const { saves } = memory;
    if (!saves.fault) return false;
    const message = `The saved game cannot be read: ${saves.fault}. New games will not be saved over it.`;
    const discard = (): void => {
      saves.discard();
      refresh();
    };
    return element(
      "div",
      "row cosmic-problem",
      labeled(element("p", "", message), "alert"),
      page.button("Download it", () => downloadText(`${game.name}.save.json`, saves.text ?? "")),
      page.button("Discard it", discard),
    );
  }

  #showScores(world: World, back: () => void): void {
    const rows = this.#host.memory.scores
      .of(world)
      .map(({ score, date }) => [
        element("span", "", new Date(date).toLocaleDateString()),
        element("b", "", String(score)),
      ]);
    const table =
      rows.length > 0
        ? element("div", "table", rows)
        : element("p", "note", "None yet with these options.");
    showPage(this.#host, "High scores", back, table);
  }
}
