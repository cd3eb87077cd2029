import ReconnectingWebSocket from "partysocket/ws";
import type { Link } from "../peer/link.ts";

const POLL_EVERY = 100;

/** Carries a link's messages over a WebSocket, again after every cut. Returns a way to hang up. */
export function keepConnected(link: Link, room: string, WebSocket: unknown): () => void {
  const socket = new ReconnectingWebSocket(room, undefined, {
    WebSocket,
    minReconnectionDelay: 100,
    maxReconnectionDelay: 1000,
    // The link itself knows what is worth sending again.
    maxEnqueuedMessages: 0,
  });
  const hangUp = (): void => {
    clearInterval(timer);
    socket.close();
  };
  const poll = (): void => {
    const advice = link.poll();
    if (advice === "reconnect") socket.reconnect();
    if (advice === "close") hangUp();
  };
  const timer = setInterval(poll, POLL_EVERY);
  socket.onopen = () => link.opened((text) => socket.send(text));
  socket.onclose = () => link.closed();
  socket.onmessage = ({ data }) => {
    link.received(String(data));
    // A hidden tab's timers may run only once a minute, but its messages still arrive.
    poll();
  };
  return hangUp;
}
