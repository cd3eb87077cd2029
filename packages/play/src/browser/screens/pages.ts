import type { World } from "@cosmic/core";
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
export function pageButtons(
  host: Host,
  world: World,
  people: readonly Person[],
  back: () => void,
): Child {
  const { page, game } = host;
  const rebind = async (): Promise<void> =>
    (await import("../tools/rebinding.ts")).showControls(host, people, back);
  return [
    game.menu?.pages?.map(({ title, paragraphs }) =>
      page.button(title, () => {
        const prose = paragraphs.map((words) => element("p", "prose", words));
        showPage(host, title, back, prose, title === "Help" && keyHelp(host, world, people));
      }),
    ),
    !!people[0]?.actions[0] && page.button("Controls", rebind),
  ];
}

/** Which key does what. */
export function keyHelp(host: Host, world: World, people: readonly Person[]): Child {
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
      person === people.at(-1) && [
        host.extras.desk?.deskKeys(world).map((help) => entry(...help)),
        entry("Pause", host.pauseKeys),
      ],
    ),
  );
}

/** The button that downloads the game in its own format, if it has one. */
export function exportButton({ page, game }: Host, world: World): Child {
  const exporter = game.menu?.exporter;
  const download = async (): Promise<void> =>
    (await import("../tools/files.ts")).exportWorld(world);
  return exporter && page.button(exporter.label, download);
}

export function filesButton(host: Host, back: () => void): HTMLElement {
  return host.page.button("Saves and replays", async () =>
    (await import("../tools/files.ts")).showFiles(host, back),
  );
}

export function menuButton(host: Host): HTMLElement {
  return host.page.button("Main menu", () => host.showStart());
}
