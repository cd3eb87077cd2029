import { Recorder } from "@cosmic/core";
import type { Host } from "../host.ts";
import type { Unfinished } from "../memory/memory.ts";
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
  const { fault } = memory;
  const isUnfinished = !fault && memory.save !== undefined;
  page.open(
    "Main menu",
    { kind: "start" },
    element("h1", "", host.title),
    game.menu?.tagline && element("p", "note", game.menu.tagline),
    choices?.table(world),
    element(
      "div",
      "row",
      isUnfinished &&
        page.button("Continue", async () => carryOn(host, await memory.recall()), "main"),
      page.button("Start", start, isUnfinished ? "" : "main"),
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
  if (fault) {
    page.warn(
      `The saved game cannot be read: ${fault}. Nothing will be saved over it until you discard it under “Saves and replays”.`,
    );
  }
}

/** Skips the menu if a game was under way and the rules, perhaps just edited, could load it. */
export function resumeAtOnce(host: Host, unfinished: Unfinished | undefined): void {
  const { memory, page } = host;
  const { fault } = memory;
  if (fault) memory.discardSave();
  carryOn(host, unfinished);
  if (unfinished) page.notify("Kept the last world. Restart to run start again.");
  if (fault) page.warn(`The last game no longer fits the rules: ${fault}`);
}

function carryOn(host: Host, game: Unfinished | undefined): void {
  if (host.page.isClosed) return;
  if (game) host.playOn(new Recorder(game.world), game.seats, game.isRanked);
  else showStart(host);
}
