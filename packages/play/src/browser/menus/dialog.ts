import type { World } from "@cosmic/core";
import type { MenuModel } from "../../menus/model.ts";
import { type Child, element, labeled } from "../dom.ts";
import { type ItemTools, itemRows } from "./items.ts";

/** The built-in look of a menu. `world` is the one on show, and `footer` goes under the buttons. */
export function dialogFor(
  menu: MenuModel,
  world: World | undefined,
  footer: Child,
  tools: ItemTools,
): HTMLElement {
  const { id, title, lines, items, status, problem, progress } = menu;
  const { words } = tools;
  const panel = element(
    "div",
    "panel",
    id === "ending" ? popup(title, world) : element(id === "title" ? "h1" : "h2", "", title),
    lines.map((line) => element("p", id === "page" ? "prose" : "note", line)),
    progress !== undefined &&
      Object.assign(
        element("progress"),
        { ariaLabel: words.loading },
        progress && { value: progress },
      ),
    problem && labeled(element("p", "problem", problem), "alert"),
    status && labeled(element("p", "note", status), "status"),
    itemRows(items, tools),
    footer,
  );
  if (menu.isLocked)
    for (const each of panel.querySelectorAll("button")) each.ariaDisabled = "true";
  const dialog = element("div", `dialog cosmic-${id}`, panel);
  if (id === "ending")
    dialog.classList.add(`cosmic-${world?.game.menu?.ending?.place ?? "center"}`);
  if (id === "countdown") return labeled(dialog, "timer", words.getReady);
  const name = id === "title" ? words.mainMenu : id === "ending" ? words.gameOver : title;
  return labeled(dialog, "dialog", name);
}

function popup(message: string, world: World | undefined): HTMLElement {
  const made = element("p", "popup", message);
  // A save may be anyone's, so its colours go only where nothing but a colour is accepted.
  made.style.color = world?.ending?.color ?? "";
  made.style.backgroundColor = world?.ending?.background ?? "";
  return made;
}
