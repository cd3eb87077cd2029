import type { Controls, Game, World } from "@cosmic/core";
import type { RendererFactory } from "@cosmic/render/canvas";
import { Host } from "./host.ts";

/** How {@link mount} presents a game. */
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
  /** Gives the menus a Quit button, which calls this. */
  readonly onQuit?: () => void;
}

/** A game on a page. */
export interface Mounted<C extends Controls = Controls, Setup extends object = object> {
  /** The world on show: the game, a replay, or what is behind the start menu. Do not step it. */
  readonly world: World<C, Setup> | undefined;
  /** Resolves once the first menu is up, or the message that says why not. */
  readonly ready: Promise<void>;
  /**
   * Plays on from the text of a save, or shows a replay.
   * Rejects with a `StateError`, and leaves the running game alone, if the text is refused.
   */
  open(text: string): Promise<void>;
  /** Saves the game, and takes away everything that was added to the page. */
  unmount(): void;
}

/**
 * Hosts a game in an element, which it fills: picture, sound, controls, menus, saves and replays.
 * @example
 * const mounted = mount(rocks, document.body);
 * mounted.unmount();
 */
export function mount<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  element: HTMLElement,
  options: NoInfer<MountOptions<Setup>> = {},
): Mounted<C, Setup> {
  const host = new Host(game, element, options);
  const ready = host.boot();
  return {
    ready,
    get world() {
      return host.projector.show?.world as World<C, Setup> | undefined;
    },
    async open(text) {
      const [{ openText }] = await Promise.all([import("./tools/files.ts"), ready]);
      openText(host, text);
    },
    unmount: () => host.close(),
  };
}
