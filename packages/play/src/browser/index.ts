/**
 * Hosts a game on a page.
 * @module @cosmic/play/browser
 */

export type { PlayMode } from "../activities/activity.ts";
export type {
  ActionItem,
  BindingItem,
  ItemBase,
  LinkItem,
  MenuItem,
  MenuModel,
  RangeItem,
  ScreenId,
  SelectItem,
  TableItem,
  TextItem,
  ToggleItem,
} from "../menus/model.ts";
export type { OnlineWords } from "../online/words.ts";
export type { ServerWords } from "../server/words.ts";
export {
  type MountedGame,
  mount,
  type PlayEvent,
  type PlayEvents,
} from "./mount.ts";
export type { MountOptions, ScreenMaker, Screens } from "./options.ts";
export type { Words } from "./words.ts";
