import type { RendererFactory } from "@cosmic/render/canvas";
import type { MenuModel, ScreenId } from "../menus/model.ts";
import type { OnlineWords } from "../online/words.ts";
import type { ServerWords } from "../server/words.ts";
import type { Words } from "./words.ts";

/** Makes the element that is laid over the game for a screen. It is called again after a change. */
export type ScreenMaker = (menu: MenuModel) => HTMLElement;

/** For each built-in screen, one of your own, or `false` for none. `bar` is the strip on top. */
export type Screens = { readonly [Id in ScreenId]?: ScreenMaker | false } & {
  readonly bar?: false;
};

/** How `mount` presents a game. */
export interface MountOptions<Setup extends object = object> {
  /** Defaults to Canvas 2D. `pixiRenderer` is the other. */
  readonly renderer?: RendererFactory;
  /** Every game begins from this seed. By default each has a new one. */
  readonly seed?: number | undefined;
  /** Part of the setup of every game. Menu options that it settles are not offered. */
  readonly setup?: Partial<Setup>;
  /**
   * Goes straight back into the game after a reload, if it still fits the rules.
   * With Vite, pass `import.meta.env.DEV`.
   */
  readonly resume?: boolean;
  /**
   * The address of a relay, which adds "Play online" to the start menu. It may be whole, as in
   * `"wss://relay.example.com"`, or a path on the page's own server, as in `"/relay/"`.
   */
  readonly online?: string | undefined;
  /**
   * The address of the game's `cosmic host`, such as `"./"` or `"https://cards.example.com/"`. It adds
   * leaderboards and a daily challenge to the menus. Unless `online` names a relay, it also adds
   * "Play online", quick match and the player's stored matches.
   */
  readonly server?: string | undefined;
  /** Gives the menus a Quit button, which calls this. */
  readonly onQuit?: () => void;
  /** A link back to your site, which stays in the bar above the game. */
  readonly home?: { readonly label: string; readonly href: string };
  /** Replaces or removes built-in screens. With `false` there are none, and the game starts at once. */
  readonly screens?: Screens | false;
  /** Replaces any of the host's own words. */
  readonly words?: Partial<Words & OnlineWords & ServerWords>;
  /** With `false`, no key opens the inspector. */
  readonly inspector?: boolean;
  /** With `false`, the player can neither open, drop nor download a file. */
  readonly files?: boolean;
}

/** Screens that the player could not do without, so `false` leaves the built-in ones. */
const ESSENTIAL: readonly string[] = ["failure", "confirm", "savedGame", "lobby"];

/** The author's own screen, `false` for none, or `undefined` for the built-in one. */
export function screenFor(
  { screens, files }: MountOptions,
  id: keyof Screens,
): ScreenMaker | false | undefined {
  if (id === "files" && files === false) return false;
  // A countdown that could not be seen would look like a hang.
  const screen = screens === false ? (id === "countdown" ? undefined : false) : screens?.[id];
  return screen === false && ESSENTIAL.includes(id) ? undefined : screen;
}
