import type { LocalGame } from "../activities/local-game.ts";
import { joined } from "../phrases.ts";
import { slotName } from "../storage/saved-games.ts";
import { action, type MenuContext, type Page, withBack } from "./context.ts";
import type { TextItem } from "./model.ts";

const LONGEST_NAME = 40;

/** The page where the player saves a game in a new slot, or over one that they have. */
export function saveGamePage(match: LocalGame): Page {
  let typed: string | undefined;
  return (context) => {
    const { session, words } = context;
    const { games } = session.stores;
    // A name is ready, so that a gamepad can save too.
    let number = 1;
    while (games.find(slotName(words.slotNumber(number)))) number++;
    const unused = words.slotNumber(number);
    const save = (slot: string): void => {
      if (games.find(slotName(slot))) context.open(confirmReplacing(match, slot));
      else store(context, match, slot);
    };
    const name: TextItem = {
      type: "text",
      id: "slotName",
      label: words.slotName,
      value: typed ?? unused,
      set: (value) => {
        typed = [...value.replace(/\p{Cc}/gu, "")].slice(0, LONGEST_NAME).join("");
      },
    };
    const slots = games.list().map(({ name, slot, description, date }) => {
      const note = joined(description, words.dateAndTime(date));
      return !!slot && { ...action(name, slot, () => save(slot)), note };
    });
    return withBack(context, {
      id: "saveGame",
      title: words.saveGame,
      items: [
        name,
        action("save", words.save, () => save(typed?.trim() || unused), "main"),
        ...slots,
      ],
    });
  };
}

function confirmReplacing(match: LocalGame, slot: string): Page {
  return (context) =>
    withBack(context, {
      id: "confirm",
      title: context.words.confirmReplace(slot),
      lines: [context.session.stores.games.find(slotName(slot))?.description],
      items: [action("confirm", context.words.replace, () => store(context, match, slot), "major")],
    });
}

function store(context: MenuContext, { progress }: LocalGame, slot: string): void {
  const { session, words } = context;
  const isStored = session.stores.games.write(slotName(slot), { ...progress.record(), slot });
  if (!isStored) throw new Error(words.noRoomToSave);
  context.closePages();
  context.tell(words.savedAs(slot));
}
