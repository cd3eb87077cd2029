import { mkdir, readdir, rmdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { type BatchOptions, type GameResult, planBatch } from "@cosmic/arena";
import { writeOutputs } from "../files/outputs.ts";

/** Characters of a name that go into a file's name, which has room for two and a seed. */
const LONGEST = 50;

type Pairing = Pick<GameResult, "bot" | "map" | "seed">;

/** The folder of `--replays`, which takes each game's replay as it finishes. */
export class ReplayFolder {
  readonly #path: string;
  /** The outermost folder that had to be made, if any did. */
  readonly #made: string | undefined;
  readonly #hasSeeds: boolean;
  readonly #botName = fileNamer();
  readonly #mapName = fileNamer();
  readonly #names: readonly string[];

  static async make(path: string, batch: BatchOptions): Promise<ReplayFolder> {
    const made = await mkdir(path, { recursive: true }).catch((cause) => {
      const reason = getSystemErrorMap().get(cause.errno)?.[1] ?? cause.message;
      throw new Error(`cannot make the folder ${path}: ${reason}`, { cause });
    });
    return new ReplayFolder(path, made, batch);
  }

  private constructor(path: string, made: string | undefined, batch: BatchOptions) {
    this.#path = path;
    this.#made = made;
    this.#hasSeeds = batch.seeds !== undefined;
    // Named in the order given, and not in the order that games happen to finish.
    const { bots, maps, seeds } = planBatch(batch);
    this.#names = bots.flatMap((bot) =>
      maps.flatMap((map) => seeds.map((seed) => this.#nameOf({ bot, map, seed }))),
    );
  }

  /**
   * The replays that could meet another file: one in the folder, or the command's other output.
   * Of the rest, which may be very many, the first shows whether the folder can be written.
   */
  async pathsToGuard(otherOutput = ""): Promise<string[]> {
    const present = [...(await readdir(this.#path)), basename(otherOutput)];
    const taken = new Set(present.map((name) => name.toLowerCase()));
    return this.#names
      .filter((name, at) => at === 0 || taken.has(name.toLowerCase()))
      .map((name) => join(this.#path, name));
  }

  keep(replay: string, result: GameResult): Promise<void> {
    return writeOutputs([join(this.#path, this.#nameOf(result)), () => replay]);
  }

  /** Leaves no trace of a command that was refused. */
  async unmake(): Promise<void> {
    if (this.#made === undefined) return;
    // One folder at a time, and only while empty, so that nobody's file can go with it.
    for (
      let path = resolve(this.#path);
      path.startsWith(resolve(this.#made));
      path = dirname(path)
    ) {
      await rmdir(path).catch(() => {});
    }
  }

  #nameOf({ bot, map, seed }: Pairing): string {
    const parts = [this.#botName(bot), map && this.#mapName(map), this.#hasSeeds && `seed-${seed}`];
    return `${parts.filter(Boolean).join("--")}.json`;
  }
}

/** Turns names into parts of file names, which differ even where letter case does not count. */
function fileNamer(): (name: string) => string {
  const owners = new Map<string, string>();
  return (name) => {
    const words = name.match(/[\p{L}\p{N}_]+/gu) ?? ["unnamed"];
    const stem = words.join("-").slice(-LONGEST).replace(/^-/, "");
    for (let copy = 1; ; copy++) {
      const part = copy === 1 ? stem : `${stem}-${copy}`;
      const owner = owners.get(part.toLowerCase()) ?? name;
      owners.set(part.toLowerCase(), owner);
      if (owner === name) return part;
    }
  };
}
