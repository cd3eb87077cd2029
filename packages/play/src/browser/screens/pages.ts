import type { World } from "@cosmic/core";
import { downloadText } from "@cosmic/state/browser";
import { keyName } from "../../shared/actions.ts";
import type { Host } from "../host.ts";
import type { Person } from "../input/person.ts";
import { type Child, element } from "../page/dom.ts";

/** Opens a page with a title, and a Back button under it. */
export function showPage(
  { page }: Host,
  title: string,
  back: () => void,
  ...content: Child[]
): void {
  page.open(title, { back }, element("h2", "", title), content, page.button("Back", back, "main"));
}

/** Buttons for the game's own pages and for the controls. */
export function pageButtons(host: Host, people: readonly Person[], back: () => void): Child {
  const { page, game } = host;
  const rebind = async (): Promise<void> =>
    (await import("../tools/rebinding.ts")).showControls(host, people, back);
  return [
    game.menu?.pages?.map(({ title, paragraphs }) =>
      page.button(title, () => {
        const prose = element(
          "div",
          "prose",
          paragraphs.map((words) => element("p", "", words)),
        );
        showPage(host, title, back, prose, title === "Help" && keyHelp(host, people));
      }),
    ),
    !!people[0]?.actions[0] && page.button("Controls", rebind),
  ];
}

/** Which key does what. */
export function keyHelp({ game }: Host, people: readonly Person[]): Child {
  const entry = (label: string, keys: readonly string[]): Child =>
    keys.length > 0 &&
    element(
      "span",
      "",
      keys.map((key) => element("kbd", "", keyName(key))),
      ` ${label}`,
    );
  return people.map((person) =>
    element(
      "p",
      "row cosmic-keys",
      people.length > 1 && `Player ${person.index + 1}:`,
      person.actions.map((action) => entry(action.label, person.bound(action, "keys"))),
      person === people.at(-1) && entry("Pause", game.menu?.pauseKeys ?? ["KeyP"]),
    ),
  );
}

/** The button that downloads the game in its own format, if it has one. */
export function exportButton({ page, game }: Host, world: World): Child {
  const exporter = game.menu?.exporter;
  return (
    exporter &&
    page.button(exporter.label, () => downloadText(exporter.fileName, exporter.write(world)))
  );
}

export function filesButton(host: Host, back: () => void): HTMLElement {
  return host.page.button("Saves and replays", async () =>
    (await import("../tools/files.ts")).showFiles(host, back),
  );
}

export function menuButton(host: Host): HTMLElement {
  return host.page.button("Main menu", () => host.guard(() => host.startMenu.open()));
}
