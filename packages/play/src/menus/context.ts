import type { World } from "@cosmic/core";
import type { InputWords } from "../input/words.ts";
import type { PickedFile } from "../session/files.ts";
import type { Session } from "../session/session.ts";
import type { SessionWords } from "../words.ts";
import type { ActionItem, MenuItem, MenuModel, ScreenId } from "./model.ts";

/** A world and how many people play it, which is what decides their keys. */
export interface Seating {
  readonly world: World;
  readonly people: number;
}

/** A menu as it is written: items that do not apply are left false. */
export interface MenuPlan extends Omit<MenuModel, "items" | "lines"> {
  readonly lines?: readonly (string | false | undefined)[];
  readonly items: readonly (MenuItem | false | undefined)[];
  /** Whose keys a host should list under it. */
  readonly keyHelp?: Seating | undefined;
}

/** Describes a screen as things stand. It is asked again after every change. */
export type Page = (context: MenuContext) => MenuPlan;

/** A room that has menus of its own, which take the place of the states'. */
export interface MenuSource {
  menu(context: MenuContext): MenuPlan | undefined;
}

/** What only a host can do for a menu. */
export interface Requests {
  download(fileName: string, text: string): void | Promise<void>;
  /** Gives `undefined` if the player cancels. */
  pickFile(): Promise<PickedFile | undefined>;
  /** Where this is missing, no menu offers to quit. */
  readonly quit?: (() => void) | undefined;
}

/** What a host has to offer. */
export interface MenuOptions {
  readonly requests: Requests;
  /** Whether menus may lead to a screen. Without `"files"`, nothing is opened or downloaded. */
  offers(screen: ScreenId): boolean;
  /** The words for on-screen controls, if the player has any. */
  touchWords?(): InputWords | undefined;
  /** Makes a room, where the host has a relay. */
  readonly playOnline?: (() => Promise<void>) | undefined;
}

/** What a page is given. */
export interface MenuContext extends MenuOptions {
  readonly session: Session;
  readonly words: SessionWords;
  /** Shows a page over this one. */
  open(page: Page): void;
  back(): void;
  /** Goes back to the state's own menu. */
  closePages(): void;
  /** Sets the status line, until the player does something else. */
  tell(status: string): void;
  /** Uses what is being fetched or asked for, unless the player has moved on by then. */
  after<Value>(coming: Promise<Value>, use: (value: Value) => unknown): Promise<void>;
}

/** A button. What `run` throws, or rejects with, is shown in the menu. */
export function action(
  id: string,
  label: string,
  run: () => unknown,
  rank?: ActionItem["rank"],
): ActionItem {
  return { type: "action", id, label, run, rank };
}

/** A page with a Back button after its items. */
export function withBack(context: MenuContext, plan: MenuPlan): MenuPlan {
  const back = (): void => context.back();
  const hasMain = plan.items.some((item) => item && item.type === "action" && item.rank === "main");
  const button = action("back", context.words.back, back, hasMain ? "major" : "main");
  return { ...plan, back, items: [...plan.items, button] };
}
