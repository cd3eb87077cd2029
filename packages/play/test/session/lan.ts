import { Relay } from "@cosmic/net/relay";
import { proposalOf } from "../../src/online/proposal.ts";
import { enterRoom } from "../../src/online/room.ts";
import { playerToken } from "../../src/online/token.ts";
import { Disk, mine, openTab } from "./support.ts";

/** A relay whose tabs share a clock. Messages take one frame each way. */
export function lan() {
  let now = 0;
  let rooms = 0;
  const relay = new Relay({ now: () => now });
  const tabs = new Set();
  const inFlight: (() => void)[] = [];

  function wait(seconds: number) {
    for (let left = seconds; left > 1e-9; left -= 0.05) {
      now += 50;
      for (const deliver of inFlight.splice(0)) deliver();
      relay.tick();
      for (const tab of tabs) {
        tab.line.poll();
        tab.wait(0.05);
      }
    }
  }

  /** Keeps one peer at a time connected, as a socket does, unless `isDown`. */
  class Line {
    isDown = false;
    #peer;
    #room;
    #cut;

    connect(peer, room) {
      this.cut();
      [this.#peer, this.#room] = [peer, room];
      this.poll();
      return () => {
        if (this.#peer !== peer) return;
        this.#peer = undefined;
        if (this.#cut) inFlight.push(this.#cut);
        this.#cut = undefined;
      };
    }

    cut() {
      this.#cut?.();
      this.#cut = undefined;
    }

    poll() {
      const link = this.#peer?.link;
      const advice = link?.poll() ?? "close";
      if (advice === "reconnect") this.cut();
      if (advice === "close" || this.#cut || this.isDown) return;
      let isOpen = true;
      const later = (deliver) => void inFlight.push(() => isOpen && deliver());
      const send = (text) => later(() => link.received(text));
      const connection = relay.accept(this.#room, { bufferedAmount: 0, send, close() {} });
      link.opened((text) => later(() => connection.received(text)));
      this.#cut = () => {
        isOpen = false;
        connection.closed();
        link.closed();
      };
    }
  }

  /** Opens a room's link. Tabs that share a disk are in one browser. */
  async function join({ disk = new Disk(), game = mine, options = {}, setup, ...given } = {}) {
    const tab = Object.assign(await openTab(disk, options, game), { line: new Line() });
    const { session, line } = tab;
    const heard = [];
    session.events.on("event", ({ event }) => heard.push(event));
    session.events.on("end", ({ mode }) => heard.push(mode));
    let twin: number | undefined;
    const invitationTo = (room, more = {}) => ({
      ...{ room, link: `the link to ${room}`, create: true, token: playerToken(session) },
      connect: (peer) => line.connect(peer, room),
      renew: () => invitationTo(`/room-${++rooms}`),
      onWelcome(which) {
        twin = which;
      },
      ...more,
    });
    enterRoom(session, proposalOf(session, setup), invitationTo(given.room ?? "/room", given));
    tabs.add(tab);
    wait(0.3);

    const close = () => {
      line.cut();
      tabs.delete(tab);
    };
    return Object.assign(Object.create(tab), {
      ...{ heard, close },
      tap(code) {
        tab.hold(code);
        tab.devices.release(code);
        wait(0.4);
      },
      async press(...ids) {
        for (const id of ids) {
          await tab.press(id);
          wait(0.2);
        }
      },
      cut() {
        line.isDown = true;
        line.cut();
      },
      mend() {
        line.isDown = false;
      },
      reload() {
        close();
        return join({ disk, game, twin, create: false });
      },
      /** Runs none of its code for a time. */
      stall(seconds) {
        tabs.delete(tab);
        wait(seconds);
        tab.sleep(seconds);
        tabs.add(tab);
      },
    });
  }

  /** Two players, with the countdown behind them. */
  async function pair(given = {}) {
    const both = [await join(given), await join({ ...given, disk: new Disk() })];
    await both[0].press("start");
    wait(3.3);
    return both;
  }

  return { relay, wait, join, pair };
}

export const seatsOf = (tab) => tab.item("seats").rows.map(([, who]) => who);
export const noticesOf = (tab) => tab.session.notices.list.map(({ text }) => text);
