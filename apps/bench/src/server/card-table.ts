import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { RoomTerms } from "@cosmic/net";
import { PROTOCOL_VERSION, type RefereeNews } from "@cosmic/net/internal";
import { WebSocket } from "ws";

/** Two players of the `cards` template. They send what real peers would, and do no drawing. */
export class CardTable {
  /** Milliseconds from sending each move until the other player had the new world. */
  readonly delays: number[] = [];
  readonly #sockets: WebSocket[] = [];
  #match = 0;
  #turn: { readonly seat: number; readonly step: number; readonly save: string } | undefined;
  #sent: { readonly seat: number; readonly at: number } | undefined;
  #onNews = (): void => {};

  static async open(url: string, terms: RoomTerms): Promise<CardTable> {
    const table = new CardTable();
    const dealt = table.#nextNews();
    for (const seat of [0, 1]) await table.#seat(url, terms, seat);
    await dealt;
    return table;
  }

  /** Makes the first move on offer, and resolves when the other player has been shown it. */
  async move(): Promise<void> {
    if (!this.#turn) return;
    const { seat, step, save } = this.#turn;
    const input = JSON.stringify({ pick: JSON.parse(save).veil.choices[0].id });
    this.#turn = undefined;
    this.#sent = { seat, at: performance.now() };
    this.#sockets[seat]?.send(JSON.stringify(["referee", this.#match, { seat, step, input }]));
    await this.#nextNews();
  }

  ping(): void {
    for (const socket of this.#sockets) socket.send('["ping",0]');
  }

  async hangUp(): Promise<void> {
    if (this.#sockets[0]?.readyState !== WebSocket.OPEN) throw new Error("the host closed a room");
    for (const socket of this.#sockets) socket.close();
    await Promise.all(this.#sockets.map((socket) => once(socket, "close")));
  }

  #nextNews(): Promise<void> {
    return new Promise((resolve) => {
      this.#onNews = resolve;
    });
  }

  async #seat(url: string, terms: RoomTerms, seat: number): Promise<void> {
    const socket = new WebSocket(url);
    await once(socket, "open");
    const arrival = { token: randomUUID(), name: "", profile: "", terms, resume: [0, 0] };
    const wishes = { create: true, autoStart: true, takeOver: true };
    socket.send(JSON.stringify(["join", PROTOCOL_VERSION, { ...arrival, ...wishes }]));
    socket.on("message", (data) => {
      const message = JSON.parse(String(data));
      if (message[0] === "drawn" || message[0] === "referee")
        this.#hear(seat, message[1], message.at(-1));
    });
    this.#sockets.push(socket);
    await once(socket, "message");
  }

  #hear(seat: number, match: number, { steps, sight, waitingFor }: RefereeNews): void {
    if (!sight) return;
    this.#match = match;
    if (sight.replay) this.#sockets[seat]?.send(`["ready",${match}]`);
    if (waitingFor.includes(seat)) this.#turn = { seat, step: steps, save: sight.save };
    if (seat === this.#sent?.seat) return;
    if (this.#sent) this.delays.push(performance.now() - this.#sent.at);
    this.#sent = undefined;
    if (steps > 0 || this.#turn) this.#onNews();
  }
}
