import asteroids from "@cosmic/asteroids";
import { type Game, type Input, Random, type World } from "@cosmic/core";
import { Peer } from "@cosmic/net";
import { Relay } from "@cosmic/net/relay";
import { median, percentile99 } from "../timing.ts";
import { crowdOf } from "./crowd.ts";

const FRAME = 1000 / 60;

/** What one player's machine did in a frame. */
interface Frame {
  /** The time that the peer took, less the time spent choosing input. */
  readonly ms: number;
  /** How many steps ahead of the confirmed world it drew, and whether it had to clone for that. */
  readonly depth: number;
  readonly isRollback: boolean;
  readonly position: number;
}

interface Session {
  readonly frames: Frame[];
  readonly bytesASecond: number;
  readonly inputDelay: number;
}

/**
 * Plays real peers through a real relay's rooms, on simulated time. Only the time inside a frame is
 * real, so that a peer measures its own rollbacks as it would in use. Reports on the first peer.
 */
function play(
  game: Game,
  setup: object,
  seconds: number,
  oneWayFrames: number,
  input: (world: World, seat: number) => Input,
): Session {
  let frame = 0;
  let frameBegan: number | undefined;
  let bytes = 0;
  const now = (): number => frame * FRAME + (frameBegan ? performance.now() - frameBegan : 0);
  const relay = new Relay({ now: () => frame * FRAME });
  const inFlight: { due: number; deliver(): void }[] = [];
  const later = (deliver: () => void): void =>
    void inFlight.push({ due: frame + oneWayFrames, deliver });
  const untimedInput = (world: World, seat: number): Input => {
    const began = performance.now();
    const chosen = input(world, seat);
    if (frameBegan) frameBegan += performance.now() - began;
    return chosen;
  };
  const join = (seat: number): Peer => {
    const peer = new Peer(game, {
      token: `the-token-of-seat-${seat}`,
      setup,
      now,
      input: untimedInput,
    });
    const send = (text: string): void => later(() => peer.link.received(text));
    const connection = relay.accept("/bench", { bufferedAmount: 0, send, close() {} });
    peer.link.opened((text) => {
      // A WebSocket adds six bytes to each of a client's messages.
      if (seat === 0) bytes += text.length + 6;
      later(() => connection.received(text));
    });
    return peer;
  };
  const first = join(0);
  const peers = [first];
  while (peers.length < first.proposal.seats) peers.push(join(peers.length));

  const frames: Frame[] = [];
  for (; frame < 60 * seconds; frame++) {
    while (inFlight[0]?.due === frame) inFlight.shift()?.deliver();
    relay.tick();
    for (const peer of peers) {
      peer.link.poll();
      const before = peer.match?.world;
      frameBegan = performance.now();
      peer.update();
      const ms = performance.now() - frameBegan;
      frameBegan = undefined;
      if (peer.failure) throw peer.failure;
      if (peer !== first || !peer.match || peer.status !== "playing") continue;
      const { world, confirmed, blend } = peer.match;
      const depth = world.steps - confirmed.steps;
      frames.push({
        ms,
        depth,
        isRollback: depth > 0 && world !== before,
        position: world.steps + blend,
      });
    }
  }
  return { frames, bytesASecond: bytes / seconds, inputDelay: first.match?.inputDelay ?? 0 };
}

/** Two minutes of autopilots. Gives the frames that rolled back eight steps or more. */
export function teamFrames(players: number): {
  rollbacks: number;
  depth: number;
  ms: number;
  worstMs: number;
  bytesASecond: number;
} {
  const fly = (world: World, seat: number): Input => world.game.autopilot?.(world, seat) ?? {};
  const { frames, bytesASecond } = play(asteroids, { mode: "team", players }, 120, 4, fly);
  const deep = frames.slice(600).filter(({ isRollback, depth }) => isRollback && depth >= 8);
  const times = deep.map(({ ms }) => ms);
  return {
    rollbacks: deep.length,
    depth: median(deep.map(({ depth }) => depth)),
    ms: median(times),
    worstMs: percentile99(times),
    bytesASecond,
  };
}

/** A crowd of colliding bodies, and two players who change their input on every step. */
export function crowdFrames(bodies: number): {
  inputDelay: number;
  ms: number;
  worstMs: number;
  uneven: number;
  frames: number;
} {
  const random = new Random(1);
  const session = play(crowdOf(bodies, 2), {}, 15, 4, () => ({ turn: random.between(-1, 1) }));
  // The delay is found by measuring, which takes the first seconds.
  const frames = session.frames.slice(180);
  const strides = frames
    .slice(1)
    .map(({ position }, at) => position - (frames[at] as Frame).position);
  const times = frames.map(({ ms }) => ms);
  return {
    inputDelay: session.inputDelay,
    ms: median(times),
    worstMs: percentile99(times),
    uneven: strides.filter((stride) => Math.abs(stride - 1) > 0.5).length,
    frames: strides.length,
  };
}
