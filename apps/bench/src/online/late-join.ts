import { Random } from "@cosmic/core";
import { Peer } from "@cosmic/net";
import { Relay } from "@cosmic/net/relay";
import { cpuMs } from "../timing.ts";
import { crowdOf } from "./crowd.ts";

// In milliseconds.
const FRAME = 1000 / 60;
const ONE_WAY = 60;
/** 10 Mbit/s. */
const BYTES_A_MS = 1250;

/**
 * Plays a match for so many minutes, and then has a watcher join every few seconds, so that one
 * comes just before a new save would. Gives the slowest: the network's simulated time, and the
 * CPU time of its frames where that is longer than a frame.
 */
export function lateJoin(bodies: number, minutes: number): { seconds: number; bytes: number } {
  const game = crowdOf(bodies, 1);
  const random = new Random(1);
  let time = 0;
  let inFlight: { due: number; deliver(): void }[] = [];
  const relay = new Relay({ now: () => time });

  function join(token: string, now: () => number): { peer: Peer; bytes: number } {
    const input = (): { turn: number } => ({ turn: random.between(-1, 1) });
    const end = { peer: new Peer(game, { token, now, input }), bytes: 0 };
    let lastDue = 0;
    const send = (text: string): void => {
      end.bytes += text.length;
      lastDue = Math.max(lastDue, time + ONE_WAY) + text.length / BYTES_A_MS;
      inFlight.push({ due: lastDue, deliver: () => end.peer.link.received(text) });
    };
    const connection = relay.accept("/bench", { bufferedAmount: 0, send, close() {} });
    const up = (text: string): void =>
      void inFlight.push({ due: time + ONE_WAY, deliver: () => connection.received(text) });
    // Opening a WebSocket over TLS takes three round trips.
    inFlight.push({ due: time + 6 * ONE_WAY, deliver: () => end.peer.link.opened(up) });
    return end;
  }

  const player = join("the-token-of-the-player", () => time).peer;
  function pass(milliseconds: number): void {
    time += milliseconds;
    const arrived = inFlight.filter(({ due }) => due <= time);
    inFlight = inFlight.filter(({ due }) => due > time);
    for (const { deliver } of arrived) deliver();
    relay.tick();
    player.link.poll();
    player.update();
    if (player.failure) throw player.failure;
  }

  function timeToJoin(token: string): { seconds: number; bytes: number } {
    const began = time;
    let frameBegan: number | undefined;
    const worked = (): number => (frameBegan === undefined ? 0 : cpuNow() - frameBegan);
    const end = join(token, () => time + worked());
    const { peer } = end;
    const isThere = (): boolean =>
      (peer.match?.world.steps ?? 0) > (player.match?.confirmed.steps ?? 0) - 30;
    const received = peer.link.received.bind(peer.link);
    let loading = 0;
    peer.link.received = (text) => {
      loading += cpuMs(() => received(text));
    };
    while (!isThere()) {
      frameBegan = cpuNow();
      peer.link.poll();
      peer.update();
      const frame = Math.max(FRAME, worked() + loading);
      [frameBegan, loading] = [undefined, 0];
      pass(frame);
      if (peer.failure) throw peer.failure;
    }
    peer.leave();
    return { seconds: (time - began) / 1000, bytes: end.bytes };
  }

  // Long frames get through the hour sooner, and the relay keeps the same.
  while (time < 60_000 * minutes) pass(time < 60_000 * (minutes - 1) ? 200 : FRAME);
  const joins = Array.from({ length: 12 }, (_, at) => {
    const next = time + 2000;
    const result = timeToJoin(`the-token-of-watcher-${at}`);
    while (time < next) pass(FRAME);
    return result;
  });
  return joins.reduce((worst, each) => (each.seconds > worst.seconds ? each : worst));
}

function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
