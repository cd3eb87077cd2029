import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { World } from "@cosmic/core";
import { Peer } from "@cosmic/net";
import { connect } from "@cosmic/net/node";
import { INTERRUPTED, oneLine } from "../console/errors.ts";
import { guardFiles } from "../files/guard.ts";
import { type Output, writeOutputs } from "../files/outputs.ts";
import { unlessMatchIsOn } from "../files/withheld.ts";
import { filesOf, findGame } from "../games/catalog.ts";
import { pictureOf } from "../games/picture.ts";
import { setupOf } from "../games/setup.ts";
import { printSummary } from "../games/summary.ts";
import type { SetupOptions } from "../options.ts";

// In milliseconds.
const UPDATE_EVERY = 4;
const AGREE_WITHIN = 2000;

interface Options extends SetupOptions {
  readonly room: string;
  /** Left out unless it was typed. */
  readonly seed?: number;
  readonly steps: number;
  readonly players?: number;
  readonly save?: string;
  readonly record?: string;
  readonly svg?: string;
  readonly json?: boolean;
}

/** `cosmic run --room`: the autopilot plays one seat, in real time. */
export async function runOnline(name: string, options: Options): Promise<void> {
  const { room, seed, steps, save, record, svg } = options;
  const game = await findGame(name);
  await guardFiles({ reads: filesOf(name, game), writes: { save, replay: record, picture: svg } });
  const peer = new Peer(game, {
    token: randomUUID(),
    name: "Autopilot",
    seed,
    setup: setupOf(game, options),
    steps,
    now: () => performance.now(),
    input: (world, seat) => game.autopilot?.(world, seat) ?? {},
  });
  const interrupt = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupt.abort());
  const runWhile = async (goesOn: () => boolean): Promise<void> => {
    while (goesOn() && !interrupt.signal.aborted) {
      await sleep(UPDATE_EVERY);
      peer.update();
    }
  };
  const guarded = (output: Output, world: World): Output =>
    peer.isMatchOn ? unlessMatchIsOn(output, world, peer.failure) : output;

  const hangUp = connect(peer, room);
  try {
    await runWhile(() => peer.status === "connecting");
    if (!peer.failure) describeArrival(peer, options);
    const { players = Number.POSITIVE_INFINITY } = options;
    const present = (): number => peer.seats.filter(({ isPresent }) => isPresent).length;
    await runWhile(() => peer.status === "lobby" && !(peer.canStart && present() >= players));
    if (peer.status === "lobby" && !interrupt.signal.aborted) peer.start();
    await runWhile(() => peer.status !== "finished" && peer.status !== "failed");
    // The last hashes are still on their way, and may yet show that the worlds have parted.
    const deadline = performance.now() + AGREE_WITHIN;
    const isOpen = (): boolean => !peer.match?.isAgreed || (!!(save ?? record) && peer.isMatchOn);
    await runWhile(() => isOpen() && !peer.failure && performance.now() < deadline);
  } finally {
    peer.leave();
    hangUp();
    // However it stopped, the replay up to there is the way to see why.
    const { match } = peer;
    if (match) await writeOutputs(guarded([record, () => match.recorder.save()], match.confirmed));
  }

  if (peer.status === "failed") throw new Error(`${room}: ${peer.failure?.message}`);
  const world = peer.match?.confirmed;
  if (!world || peer.status !== "finished") {
    process.exitCode = INTERRUPTED;
    return;
  }
  await writeOutputs(guarded([save, () => world.save()], world), [
    svg,
    () => pictureOf(world, peer.player),
  ]);
  printSummary(world, options.json);
}

/** Says whatever differs from what was asked for. */
function describeArrival({ terms, proposal, seats, isMatchOn }: Peer, options: Options): void {
  if (!terms) return;
  const say = (line: string): void => void process.stderr.write(`${oneLine(line)}\n`);
  if (options.seed !== undefined && terms.seed !== proposal.seed) {
    say("warning: the room has another seed, so --seed is ignored");
  }
  if ((options.setup || options.variant) && terms.setup !== proposal.setup) {
    say(`warning: --setup is ignored, since the room's is ${terms.setup.slice(0, 200)}`);
  }
  if (!seats.some(({ isMine }) => isMine)) say("warning: no seat is free, so this peer watches");
  if (!isMatchOn && process.stderr.isTTY) say(`Waiting for the match in ${options.room} to start`);
}
