import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Peer } from "@cosmic/net";
import { connect } from "@cosmic/net/node";
import { INTERRUPTED, oneLine } from "../console/errors.ts";
import { guardFiles } from "../files/guard.ts";
import { writeOutputs } from "../files/outputs.ts";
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

  const hangUp = connect(peer, room);
  try {
    await runWhile(() => peer.status === "connecting");
    if (!peer.failure) describeArrival(peer, options);
    await runWhile(() => peer.status !== "finished" && peer.status !== "failed");
    // The last hashes are still on their way, and may yet show that the worlds have parted.
    const deadline = performance.now() + AGREE_WITHIN;
    await runWhile(() => !peer.match?.isAgreed && !peer.failure && performance.now() < deadline);
  } finally {
    peer.leave();
    hangUp();
    // However it stopped, the replay up to there is the way to see why.
    const { match } = peer;
    if (match) await writeOutputs([record, () => match.recorder.save()]);
  }

  if (peer.status === "failed") throw new Error(`${room}: ${peer.failure?.message}`);
  const world = peer.match?.confirmed;
  if (!world || peer.status !== "finished") {
    process.exitCode = INTERRUPTED;
    return;
  }
  await writeOutputs([save, () => world.save()], [svg, () => pictureOf(world)]);
  printSummary(world, options.json);
}

/** Says whatever differs from what was asked for. */
function describeArrival({ terms, proposal, seats }: Peer, options: Options): void {
  if (!terms) return;
  const say = (line: string): void => void process.stderr.write(`${oneLine(line)}\n`);
  if (options.seed !== undefined && terms.seed !== proposal.seed) {
    say(`warning: the room's seed is ${terms.seed}, so --seed is ignored`);
  }
  if ((options.setup || options.variant) && terms.setup !== proposal.setup) {
    say(`warning: --setup is ignored, since the room's is ${terms.setup.slice(0, 200)}`);
  }
  if (!seats.some(({ isMine }) => isMine)) say("warning: no seat is free, so this peer watches");
  const free = seats.filter(({ holder }) => holder === "free").length;
  if (free > 0 && process.stderr.isTTY) say(`Waiting for ${free} more to join ${options.room}`);
}
