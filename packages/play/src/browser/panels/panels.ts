import { explain } from "../../phrases.ts";
import type { Session } from "../../session/session.ts";
import { type MountOptions, screenFor } from "../options.ts";
import type { Page } from "../page/page.ts";
import type { Picture } from "../picture.ts";
import type { Words } from "../words.ts";
import { Bar } from "./bar.ts";
import type { Inspector } from "./inspector.ts";
import { Messages } from "./messages.ts";
import type { ReplayBar } from "./replay-bar.ts";

interface PanelParts {
  readonly page: Page;
  readonly session: Session;
  readonly picture: Picture;
  readonly options: MountOptions;
  readonly words: Words;
}

/** What stands round the picture. A replay's controls and the inspector are fetched when wanted. */
export class Panels {
  readonly #parts: PanelParts;
  readonly #bar: Bar | undefined;
  readonly #messages: Messages;
  #replayBar: ReplayBar | undefined;
  #inspector: Inspector | undefined;

  constructor(parts: PanelParts) {
    const { page, session, options, words } = parts;
    this.#parts = parts;
    if (screenFor(options, "bar") !== false) this.#bar = new Bar(page, session, options, words);
    this.#messages = new Messages(page, session, words);
    session.events.on("state", (before) => {
      if (session.state.type === "replay" && before.type !== "replay") this.#fetchReplayBar();
    });
  }

  update(): void {
    for (const panel of [this.#bar, this.#messages, this.#replayBar, this.#inspector]) {
      panel?.update();
    }
  }

  pressInReplay(code: string, isRepeat: boolean): boolean {
    return !!this.#replayBar?.press(code, isRepeat);
  }

  toggleInspector(): void {
    const { page, session, picture, words } = this.#parts;
    this.#whenFetched(import("./inspector.ts"), ({ Inspector }) => {
      this.#inspector ??= new Inspector(page, session, picture, words);
      this.#inspector.toggle();
    });
  }

  #fetchReplayBar(): void {
    const { page, session, words } = this.#parts;
    const fetching = import("./replay-bar.ts");
    this.#whenFetched(fetching, ({ ReplayBar }) => {
      this.#replayBar ??= new ReplayBar(page, session, words);
      this.#replayBar.update();
    });
    // A replay without its controls would have no way out.
    fetching.catch(() => session.state.type === "replay" && session.goHome());
  }

  #whenFetched<Module>(fetching: Promise<Module>, use: (module: Module) => void): void {
    const { page, session, words } = this.#parts;
    session.notices.clear("refusal");
    fetching
      .then((module) => page.signal.aborted || use(module))
      .catch((error) => session.notices.add("refusal", explain(error, words)));
  }
}
