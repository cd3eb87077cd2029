import type { MenuOption, World } from "@cosmic/core";
import { choiceOf, seatName } from "../activities/descriptions.ts";
import { withLabel } from "../activities/next-game.ts";
import { joined } from "../phrases.ts";
import { HUMAN, pilotsOf } from "../seats/lineup.ts";
import { action, type MenuContext, type MenuPlan } from "./context.ts";
import { continueAction, openAction } from "./file-actions.ts";
import { filesLink, helpLinks, savedGamesLink, scoresLink } from "./links.ts";
import type { MenuItem, SelectItem } from "./model.ts";
import { speedItem } from "./pause.ts";

/** From this many saved games on, the title asks for some to be deleted. None goes by itself. */
const MANY_SAVED_GAMES = 10;

export function titleMenu(context: MenuContext): MenuPlan {
  const { session, words, requests } = context;
  const { game, next, stores } = session;
  const world = next.preview();
  const seats = next.seats(world);
  const seating = { world, people: seats.filter((seat) => seat === HUMAN).length };
  const saved = stores.games.list();
  const newest = saved.find(({ name }) => !stores.games.faults.has(name));
  const fault = saved[0] && stores.games.faults.get(saved[0].name);
  const autosaves = saved.filter(({ slot }) => !slot).length;
  // Someone who has just opened a file, or named a seed, means to play that.
  const isStartMain = !newest || !!next.imported || session.options.isStartFirst;
  return {
    id: "title",
    title: game.menu?.title ?? game.name,
    lines: [game.menu?.tagline],
    items: [
      ...next.options.map((option, at) => optionItem(context, option, at)),
      ...importItems(context),
      ...seatItems(context, world, seats),
      speedItem(context),
      newest && {
        ...continueAction(context, newest.name),
        rank: isStartMain ? "major" : "main",
        note: joined(newest.slot, newest.description, words.dateAndTime(newest.date)),
      },
      action("start", words.start, () => session.start(), isStartMain ? "main" : "major"),
      context.playOnline && action("online", words.playOnline, context.playOnline, "major"),
      ...helpLinks(context, seating),
      scoresLink(context, world),
      savedGamesLink(context),
      filesLink(context),
      requests.quit && action("quit", words.quit, requests.quit),
    ],
    status: autosaves >= MANY_SAVED_GAMES ? words.manySavedGames(saved.length) : undefined,
    problem: fault ? session.problems.refusal(fault) : undefined,
    keyHelp: seating,
  };
}

function optionItem({ session }: MenuContext, option: MenuOption, at: number): SelectItem {
  const { next } = session;
  const isOverruled = ({ setup }: MenuOption["choices"][number]): boolean =>
    Object.keys(setup).some((key) => key in (next.imported?.setup ?? {}));
  const chosen = choiceOf(option, next.choices[at]);
  return {
    type: "select",
    id: `option:${at}`,
    label: option.label,
    choices: option.choices.map(({ label }) => label),
    chosen: chosen && !isOverruled(chosen) ? option.choices.indexOf(chosen) : -1,
    choose(index) {
      const choice = option.choices[index];
      if (!choice) return;
      const imported = isOverruled(choice) ? undefined : next.imported;
      const choices = withLabel(next.choices, at, choice.label);
      // The game may refuse these choices together, and then nothing changes.
      next.world(next.setup(choices, imported?.setup ?? {}));
      next.imported = imported;
      next.choose(at, choice.label);
      session.goHome();
    },
  };
}

function importItems(context: MenuContext): (MenuItem | undefined)[] {
  const { session, offers } = context;
  const importer = offers("files") && session.game.menu?.importer;
  const { imported } = session.next;
  const forget = (): void => {
    session.next.imported = undefined;
    session.goHome();
  };
  if (!importer) return [];
  return [
    openAction(context, "import", importer.label),
    imported && action("forgetImport", `${imported.fileName} ✕`, forget),
  ];
}

function seatItems({ session, words }: MenuContext, world: World, seats: string[]): SelectItem[] {
  const labels = [HUMAN, ...pilotsOf(world.game).map(({ label }) => label)];
  if (labels.length === 1) return [];
  return seats.map((seat, player) => ({
    type: "select",
    id: `seat:${player}`,
    label: seats.length > 1 ? words.seat(player + 1) : words.onlySeat,
    choices: labels.map((label) => seatName(label, words)),
    chosen: labels.indexOf(seat),
    choose: (index) =>
      session.stores.settings.change((stored) => ({
        seats: withLabel(stored.seats, player, labels[index] ?? HUMAN),
      })),
  }));
}
