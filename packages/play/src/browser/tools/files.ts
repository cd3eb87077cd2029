import { loadWorld, Playback, Recorder, type World } from "@cosmic/core";
import { readHeader } from "@cosmic/state";
import { downloadText, pickFile, readTextFile } from "@cosmic/state/browser";
import type { Host } from "../host.ts";
import { type Child, element, messageOf } from "../page/dom.ts";
import { showPage } from "../screens/pages.ts";
import { watch } from "./replay.ts";

export function showFiles(host: Host, back: () => void): void {
  const { page, play, game } = host;
  showPage(
    host,
    "Saves and replays",
    back,
    play &&
      element(
        "div",
        "row",
        page.button("Download save", () =>
          downloadText(`${game.name}.save.json`, play.world.save()),
        ),
        page.button("Download replay", () => downloadReplay(play.recorder)),
        page.button("Watch replay", () =>
          watch(host, new Playback(game, play.recorder.replay()), play),
        ),
      ),
    page.button("Open a file", () => pickAndOpen(host, false)),
    unreadableSave(host, back),
    element("p", "note", "You can also drop a save or a replay on the game."),
  );
}

/** What can be done with a stored game that cannot be read. */
function unreadableSave({ page, game, memory }: Host, back: () => void): Child {
  const download = (): void => downloadText(`${game.name}.save.json`, memory.save ?? "");
  const discard = (): void => {
    memory.discardSave();
    back();
  };
  return (
    memory.fault &&
    element(
      "div",
      "row cosmic-note",
      element("p", "", `The saved game cannot be read: ${memory.fault}`),
      page.button("Download it", download),
      page.button("Discard it", discard),
    )
  );
}

export function exportWorld(world: World): void {
  const exporter = world.game.menu?.exporter;
  if (exporter) downloadText(exporter.fileName, exporter.write(world));
}

export async function pickAndOpen(host: Host, mayImport: boolean): Promise<void> {
  const file = await pickFile();
  if (file) await openFile(host, file, mayImport);
}

export function downloadReplay(recorder: Recorder | undefined): void {
  if (recorder) downloadText(`${recorder.world.game.name}.replay.json`, recorder.save());
}

/** Opens a save, a replay, or else a file for the game's own importer. */
export async function openFile(host: Host, file: File, mayImport = true): Promise<void> {
  try {
    const importer = mayImport && !(await isOurs(file)) ? host.game.menu?.importer : undefined;
    const text = await readTextFile(file, importer?.maxBytes);
    if (host.page.isClosed) return;
    if (importer) host.choices?.adopt(file.name, importer.read(text));
    else openText(host, text);
    // The player's hands are not on the controls yet.
    if (host.play?.world.rate !== "turns") host.pause();
  } catch (cause) {
    throw new Error(`${file.name}: ${messageOf(cause)}`, { cause });
  }
}

/** Whether a file says that it is a save or a replay. An editor may have put that anywhere in it. */
async function isOurs(file: File): Promise<boolean> {
  const isJson = /^\s*\{/.test(await file.slice(0, 100).text());
  return isJson && /"format"\s*:\s*"cosmic-/.test(await readTextFile(file));
}

/** Nothing changes until the whole text has been accepted. */
export function openText(host: Host, text: string): void {
  const { game, page, projector } = host;
  if (page.isClosed || !projector.renderer) throw new Error("the game is not running");
  if (readHeader(text).type === "replay") watch(host, new Playback(game, text));
  else host.playOn(new Recorder(loadWorld(game, text)), [], false);
}
