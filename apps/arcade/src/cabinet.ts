import type { Game } from "@cosmic/core";
import { type MountedGame, type MountOptions, mount } from "@cosmic/play/browser";
import { chosenRenderer } from "./renderer.ts";

/** `npm start` and `cosmic serve` have a relay here. A static site names its own when it is built. */
const RELAY: string = import.meta.env.VITE_RELAY || "/relay/";
/** They also host some games here. A static site has no host, and plays those through its relay. */
const HOST: string | undefined = import.meta.env.VITE_RELAY ? undefined : "/host/";

declare global {
  interface Window {
    /** The mounted game, for the console and for browser tests. */
    cosmic: MountedGame;
  }
}

interface CabinetOptions extends MountOptions {
  /** Whether it is played through the relay, and whether it has a server of its own. */
  readonly isOnline?: boolean;
  readonly isHosted?: boolean;
}

/** Fills the page with a game. `?seed=7` fixes its chance. */
export function openCabinet(
  game: Game,
  { isOnline = false, isHosted = false, ...options }: CabinetOptions = {},
): MountedGame | undefined {
  const main = document.querySelector("main") as HTMLElement;
  const seed = new URLSearchParams(location.search).get("seed");
  if (seed !== null && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32)) {
    (main.querySelector("p") as HTMLElement).textContent =
      `?seed: expected a whole number from 0 to 4294967295, found "${seed}"`;
    return undefined;
  }
  main.replaceChildren();
  window.cosmic = mount(game, main, {
    renderer: chosenRenderer,
    seed: seed === null ? undefined : Number(seed),
    online: isOnline || (isHosted && !HOST) ? RELAY : undefined,
    server: isHosted && HOST ? `${HOST}${game.name}/` : undefined,
    home: { label: "← Arcade", href: "../" },
    onQuit: () => location.assign("../"),
    ...options,
  });
  return window.cosmic;
}
