import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import asteroids from "@cosmic/asteroids";
import { type Game, Recorder, World } from "@cosmic/core";
import type { RoomTerms } from "@cosmic/net";
import { REFEREED_PING_EVERY, termsOf } from "@cosmic/net/internal";
import { figure, printTable } from "../table.ts";
import { median, percentile99 } from "../timing.ts";
import { CardTable } from "./card-table.ts";
import { copyFirstMatch } from "./copies.ts";
import type { Reading } from "./host-process.ts";

const CARDS = { url: new URL("cards.js", import.meta.url).href, name: "my-game" };
const ASTEROIDS = { url: new URL("hosted-games.js", import.meta.url).href, name: "asteroids" };

const GAMES = 1000;
const MOVE_EVERY = 2000;
const PLAYED = 2000;

interface Host {
  readonly url: string;
  readonly data: string;
  read(shouldCollect?: boolean): Promise<Reading>;
}

/** A thousand games of the `cards` template at once, with every move stored in SQLite. */
export async function cardGames(): Promise<void> {
  const rows = [["Any core", ...(await playCards([]))]];
  if (process.platform === "linux") rows.push(["One core", ...(await playCards(await oneCore()))]);
  const figures = ["Moves a second", "Median ms added", "99th percentile", "Share of a core", "MB"];
  printTable([`${figure(GAMES)} card games, with the host on`, ...figures], rows);
}

async function playCards(launcher: readonly string[]): Promise<number[]> {
  const terms = await cardTerms();
  const play = async (host: Host): Promise<number[]> => {
    const tables: CardTable[] = [];
    for (let room = 0; room < GAMES; room++)
      tables.push(await CardTable.open(`${host.url}/rooms/${room}`, terms));
    const timers = await Promise.all(
      tables.flatMap((table) => [
        every(MOVE_EVERY, () => table.move()),
        every(REFEREED_PING_EVERY, () => table.ping()),
      ]),
    );
    await sleep(10_000);
    for (const { delays } of tables) delays.length = 0;
    const [before, began] = [await host.read(), performance.now()];
    await sleep(60_000);
    const [after, ms] = [await host.read(), performance.now() - began];
    timers.forEach(clearInterval);
    const delays = tables.flatMap((table) => table.delays);
    await Promise.all(tables.map((table) => table.hangUp()));
    const [rate, share] = [(1000 * delays.length) / ms, (after.cpuMs - before.cpuMs) / ms];
    return [rate, median(delays), percentile99(delays), share, after.residentBytes / 1e6];
  };
  return withHost(CARDS, play, launcher);
}

/**
 * Matches that are begun, given a move and left, as in play by mail. Playing all of them would take
 * ten minutes, so each round plays its last 2,000, after copies have made up the number.
 */
export async function storedMatches(): Promise<void> {
  const terms = await cardTerms();
  await withHost(CARDS, async (host) => {
    const file = join(host.data, `${CARDS.name}.db`);
    const rows: number[][] = [];
    let made = 0;
    const leaveMatches = async (total: number): Promise<void> => {
      while (made < total) {
        const table = await CardTable.open(`${host.url}/rooms/${made++}`, terms);
        await table.move();
        await table.hangUp();
      }
    };
    for (const total of [PLAYED, 25_000, 50_000, 100_000]) {
      copyFirstMatch(file, made, total - PLAYED);
      made = total - PLAYED;
      await Promise.all(Array.from({ length: 16 }, () => leaveMatches(total)));
      while ((await host.read()).rooms > 0) await sleep(500);
      const { heapBytes, residentBytes } = await host.read(true);
      rows.push([total, heapBytes / 1e6, residentBytes / 1e6, (await stat(file)).size / 1e6]);
    }
    printTable(["Stored matches", "Host's heap, MB", "Its whole memory, MB", "Database, MB"], rows);
  });
}

/** From sending ten minutes of Asteroids to getting its rank. */
export async function verifying(): Promise<void> {
  const replays = tenMinuteReplays(4);
  await withHost(ASTEROIDS, async (host) => {
    const rows: (string | number)[][] = [];
    for (const { text, steps } of replays) {
      const [before, began] = [await host.read(), performance.now()];
      const answer = await fetch(`${host.url.replace("ws", "http")}/scores?name=Bench`, {
        method: "POST",
        body: text,
      });
      const ms = performance.now() - began;
      if (answer.status !== 201) throw new Error(await answer.text());
      rows.push([
        `${figure(steps / 3600)} minutes`,
        text.length / 1000,
        ms,
        (await host.read()).cpuMs - before.cpuMs,
      ]);
    }
    printTable(["Asteroids replay", "kB", "ms to its rank", "Host's CPU ms"], rows);
  });
}

/** Only a finished game is ranked, so the autopilot plays for ten minutes and then lets go. */
function tenMinuteReplays(count: number): { text: string; steps: number }[] {
  const replays = [];
  for (let seed = 0; replays.length < count; seed++) {
    const recorder = new Recorder(World.start(asteroids, { seed }));
    const { world } = recorder;
    while (!world.ending)
      recorder.step(world.time < 600 ? asteroids.autopilot?.(world, 0) : { thrust: true });
    if (world.time >= 600) replays.push({ text: recorder.save(), steps: world.steps });
  }
  return replays;
}

/** Starts at a random moment, since real players are not in step. */
async function every(ms: number, work: () => unknown): Promise<NodeJS.Timeout> {
  await sleep(Math.random() * ms);
  return setInterval(work, ms);
}

async function cardTerms(): Promise<RoomTerms> {
  const game: Game = (await import(CARDS.url)).default;
  return termsOf(World.start(game), { countdown: 0, speed: 1 });
}

/** The start of a command that holds all of a program's threads to one core. */
async function oneCore(): Promise<string[]> {
  const status = await readFile("/proc/self/status", "utf8");
  return ["taskset", "--cpu-list", `${/Cpus_allowed_list:\s*(\d+)/.exec(status)?.[1]}`];
}

async function withHost<Result>(
  game: typeof CARDS,
  work: (host: Host) => Promise<Result>,
  launcher: readonly string[] = [],
): Promise<Result> {
  const data = await mkdtemp(join(tmpdir(), "cosmic-bench-"));
  const [execPath, ...execArgv] = [...launcher, process.execPath, "--expose-gc"];
  const script = join(import.meta.dirname, "host.js");
  const child = fork(script, [JSON.stringify({ game, data })], { execPath, execArgv });
  const next = async (): Promise<Reading> => (await once(child, "message"))[0];
  const read = (shouldCollect = false): Promise<Reading> => {
    child.send(shouldCollect);
    return next();
  };
  try {
    return await work({ url: (await next()).url.replace("http", "ws"), data, read });
  } finally {
    child.disconnect();
    await once(child, "exit");
    await rm(data, { recursive: true });
  }
}
