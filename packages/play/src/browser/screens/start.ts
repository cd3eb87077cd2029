import { Recorder } from "@cosmic/core";
import type { Host } from "../host.ts";
import type { Unfinished } from "../memory/saved-game.ts";
import { element } from "../page/dom.ts";
import { backdrop } from "../shows/backdrop.ts";
import { peopleFor } from "../shows/play.ts";
import { filesButton, keyHelp, pageButtons } from "./pages.ts";

/** The first screen. */
export function showStart(host: Host): void {
  const { page, game, memory, options, choices, scores } = host;
  // The game as it would begin shows how many play, and with which controls.
  const world = host.newWorld(choices?.setup ?? options.setup ?? {});
  const seats = [...memory.settings.seats];
  const people = peopleFor(host, world, seats);
  const back = (): void => showStart(host);
  const start = (): void => host.guard(() => host.start(world.setup, seats));
  host.present(backdrop(host, world));
  const unfinished = memory.saves.load();
  page.open(
    "Main menu",
    { kind: "start" },
    element("h1", "", host.title),
    game.menu?.tagline && element("p", "note", game.menu.tagline),
    choices?.table(world),
    element(
      "div",
      "row",
      unfinished && page.button("Continue", () => carryOn(host, unfinished), "main"),
      page.button("Start", start, unfinished ? "" : "main"),
    ),
    element(
      "div",
      "row cosmic-note",
      pageButtons(host, world, people, back),
      scores && page.button("High scores", () => scores.show(world, back)),
      filesButton(host, back),
      options.onQuit && page.button("Quit", options.onQuit),
    ),
    keyHelp(host, world, people),
  );
  const { fault } = memory.saves;
  if (fault) {
    page.warn(
      `The saved game cannot be read: ${fault}. Nothing will be saved over it until you discard it under “Saves and replays”.`,
    );
  }
}

/** Skips the menu if a game was under way and the rules, perhaps just edited, can load it. */
export function resumeOrShowStart(host: Host): void {
  const { saves } = host.memory;
  const unfinished = saves.load();
  const { fault } = saves;
  if (fault) saves.discard();
  if (unfinished) carryOn(host, unfinished);
  else showStart(host);
  if (fault) host.page.warn(`The last game no longer fits the rules: ${fault}`);
}

function carryOn(host: Host, { world, seats, isRanked }: Unfinished): void {
  host.playOn(new Recorder(world), seats, isRanked);
}
