import type { Menus } from "../menus/menus.ts";
import type { Destination } from "../online/invitation.ts";
import { playerToken } from "../online/token.ts";
import { ServerClient } from "../server/client.ts";
import { addServerMenus } from "../server/server-menus.ts";
import { serverWords } from "../server/words.ts";
import type { Session } from "../session/session.ts";
import type { MountOptions } from "./options.ts";
import type { Page } from "./page/page.ts";

/** Milliseconds between tries to send the scores that are waiting. */
const RESEND_EVERY = 30_000;

/** Joins a session to the game's `cosmic host`. */
export function useServer(
  { session, menus }: { readonly session: Session; readonly menus: Menus },
  page: Page,
  options: MountOptions,
): void {
  const words = { ...serverWords, ...session.words };
  const client = new ServerClient({
    address: new URL(`${options.server}`.replace(/\/*$/, "/"), location.href).href,
    unreachable: words.noServer,
    token: () => playerToken(session),
    fetch: (url, init) => fetch(url, init),
  });
  const enter = async (to: Destination): Promise<void> =>
    (await import("./online.ts")).goOnline(session, options, to);
  const services = { client, words, enter: options.online ? undefined : enter };
  const { unsent } = addServerMenus(session, menus, services);

  const resend = (): void => void unsent.send();
  const timer = setInterval(resend, RESEND_EVERY);
  page.signal.addEventListener("abort", () => clearInterval(timer));
  page.listen(window, "online", resend);
  resend();
}
