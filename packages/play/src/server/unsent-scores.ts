import * as v from "valibot";
import { type Records, readerOf } from "../storage/records.ts";
import { type Receipt, Refused, type ServerClient } from "./client.ts";

const PREFIX = "unsent:";
/** Characters of replays that may wait. Saved games share the browser's few megabytes. */
const MOST_TEXT = 1_500_000;

const read = readerOf(v.looseObject({ name: v.string(), score: v.number(), replay: v.string() }));

export type Unsent = ReturnType<typeof read>;

/** What has become of a score: its places, why it was refused, or that it waits for the server. */
export type Fate = Receipt | Refused | "waiting";

/** Scores are stored first and sent afterwards, so one that is earned offline is sent later. */
export class UnsentScores {
  readonly #records: Records;
  readonly #client: ServerClient;
  readonly #tell: (id: string, fate: Fate, score: Unsent) => void;
  #sending: Promise<void> = Promise.resolve();

  constructor(
    records: Records,
    client: ServerClient,
    tell: (id: string, fate: Fate, score: Unsent) => void,
  ) {
    this.#records = records;
    this.#client = client;
    this.#tell = tell;
  }

  /** If too many are waiting, the lowest of the others go. */
  add(id: string, score: Unsent): Promise<void> {
    let room = MOST_TEXT - score.replay.length;
    for (const [name, { replay }] of this.#bestFirst()) {
      room -= replay.length;
      if (room < 0) this.#records.storage.write(name, undefined);
    }
    this.#records.write(PREFIX + id, score);
    return this.send();
  }

  /** Two tabs may both send a score, and the server counts it once. */
  send(): Promise<void> {
    this.#sending = this.#sending.then(async () => {
      let isDown = false;
      for (const [name, score] of this.#bestFirst()) {
        const fate: Fate = isDown ? "waiting" : await this.#submit(score);
        isDown = fate === "waiting";
        if (!isDown) this.#records.storage.write(name, undefined);
        this.#tell(name.slice(PREFIX.length), fate, score);
      }
    });
    return this.#sending;
  }

  #submit({ name, replay }: Unsent): Promise<Fate> {
    return this.#client
      .submit(name, replay)
      .catch((error) => (error instanceof Refused ? error : "waiting"));
  }

  #bestFirst(): [name: string, score: Unsent][] {
    const all = this.#records.names(PREFIX).flatMap((name): [string, Unsent][] => {
      const score = this.#records.read(name, read);
      return score ? [[name, score]] : [];
    });
    return all.sort(([, one], [, other]) => other.score - one.score);
  }
}
