import { serveRelay } from "@cosmic/net/relay";
import { playInTerminal } from "@cosmic/play/terminal";
import { expect, onTestFinished, test } from "vitest";
import { fakeTerminal } from "./support/fake-terminal.ts";
import { skiff } from "./support/games.ts";

test("in an online match, Q asks before it gives up the seat", async () => {
  const terminal = fakeTerminal();
  const relay = await serveRelay({ port: 0 });
  onTestFinished(() => relay.close());
  const textLater = () => {
    terminal.wait(100);
    return terminal.text();
  };
  const shows = (text) => expect.poll(textLater, { timeout: 60_000, interval: 20 }).toContain(text);
  const playing = playInTerminal(skiff, { room: `${relay.url}/friday`, name: "Ada" });
  await shows("Press Start");
  terminal.type("\r");
  await shows("Space fire");
  terminal.type("q");
  await shows("Leave the match?");
  terminal.type("q");
  await playing;
});
