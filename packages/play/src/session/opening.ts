import type { Session } from "./session.ts";

/** Reads what earlier visits left, and goes to the first screen. */
export async function openSession(session: Session): Promise<void> {
  const { settings, games } = session.stores;
  settings.refresh();
  // A first visit does not download the code that reads saves.
  const hasSaves = games.records.storage.names().some((name) => /^(save$|game:|slot:)/.test(name));
  if (hasSaves) (await import("./continuing.ts")).recall(session);
  else session.goHome();
}
