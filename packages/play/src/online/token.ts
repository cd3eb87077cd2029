import * as v from "valibot";
import type { Session } from "../session/session.ts";
import { readerOf } from "../storage/records.ts";

const readToken = readerOf(v.pipe(v.string(), v.minLength(16), v.maxLength(100)));

/** The secret that tells this player from others, in every room of this game. It is made once. */
export function playerToken({ stores }: Session): string {
  const { records } = stores.settings;
  const known = records.read("player", readToken);
  const token = known ?? randomName();
  if (!known) records.write("player", token);
  return token;
}

/** 128 random bits. `crypto.randomUUID` is missing from a page that is not secure, as on a home network. */
export function randomName(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(36).padStart(7, "0")).join("");
}
